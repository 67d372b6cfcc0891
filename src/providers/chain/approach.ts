import type { ProviderFailure } from '../failure';
import type { JsonSchema } from '../json-schema';
import type { SchemaPlace } from '../provider';
import type { Candidate } from './candidate';
import { type Thinking, usualThinking } from './thinking';
import type { TrackRecord } from './track-record';

/** How much of the budget is kept when the model counts more tokens than were estimated. */
const SHRINK = 0.6;

/** How the model is being asked. No failure undoes a change to it, so the tries are bounded. */
export interface Approach {
  schemaIn: SchemaPlace;
  share: number;
  thinking: Thinking;
  isThinkingAdjusted?: boolean;
  /** Why the schema is no longer a constraint. */
  rejection?: ProviderFailure;
  /** What was wrong with its first reply. */
  correction?: string;
}

export async function firstApproach(candidate: Candidate, record: TrackRecord, schema?: JsonSchema): Promise<Approach> {
  const { config, provider } = candidate;
  const place = (schema && provider.placeFor?.(schema)) ?? 'constraint';
  return {
    schemaIn: !schema || (await record.takesSchema(config, schema)) ? place : 'prompt',
    share: 1,
    thinking: (await record.thinkingOf(config)) ?? usualThinking(candidate),
  };
}

/** Keeps what it took to get a reply, so that the next request starts there. */
export async function learn(
  { config }: Candidate,
  record: TrackRecord,
  approach: Approach,
  schema?: JsonSchema,
): Promise<void> {
  if (approach.isThinkingAdjusted) await record.noteThinking(config, approach.thinking);
  if (schema && approach.rejection) await record.noteSchemaRejected(config, schema, approach.rejection);
  else if (schema && approach.schemaIn !== 'prompt') await record.noteSchemaTaken(config);
  approach.rejection = undefined;
}

/** Changes the approach to suit a failure. False when that has been tried, or nothing would help. */
export function adapt(approach: Approach, failure: ProviderFailure, schema?: JsonSchema): boolean {
  if (failure.kind === 'rejected' && schema && approach.schemaIn !== 'prompt') {
    Object.assign(approach, { schemaIn: 'prompt', rejection: failure });
  } else if (failure.kind === 'over-allowed' && approach.thinking !== 'none') {
    Object.assign(approach, { thinking: approach.thinking === 'long' ? 'usual' : 'none', isThinkingAdjusted: true });
  } else if (failure.kind === 'invalid' && !approach.correction) approach.correction = correctionFor(failure, schema);
  else if (failure.kind === 'overflow' && approach.share === 1) approach.share = SHRINK;
  else return false;
  return true;
}

function correctionFor({ cause }: ProviderFailure, schema?: JsonSchema): string {
  if (!schema) return '(Your last reply was empty. Answer in words.)';
  const problem = typeof cause === 'string' ? `: ${cause.slice(0, 160)}` : '';
  return `(Your last reply could not be used${problem}. Reply with short, valid JSON alone.)`;
}

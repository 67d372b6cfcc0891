import type { z } from 'zod';
import { estimateTokens, type ModelRequest, type Prompt } from '../../core/model';
import { ProviderFailure } from '../failure';
import { type JsonSchema, toJsonSchema } from '../json-schema';
import type { Ending } from '../provider';
import { text } from '../text';
import { buildPrompt, capacityOf, tokensIn } from './budget';
import type { Candidate } from './candidate';
import { readJson } from './read-reply';
import type { TrackRecord } from './track-record';
import { watchedCall, type Watchers } from './watched-call';

/** How much of the budget is kept when the model counts more tokens than were estimated. */
const SHRINK = 0.6;

export interface Errand<Value> extends Watchers {
  request: ModelRequest;
  /** Without one, the value is the reply's text. */
  schema?: z.ZodType<Value>;
  customRules: string;
  language?: string;
  signal: AbortSignal;
  /** Called before anything is sent. Rejects when the prompt may not go to this model. */
  clear(prompt: Prompt): Promise<void>;
}

export interface Answer<Value> {
  value: Value;
  inputTokens: number;
  outputTokens: number;
}

/** How the model is being asked. Each of these changes once at most, so the tries are bounded. */
interface Approach {
  schemaIn: 'constraint' | 'prompt';
  share: number;
  /** What was wrong with its first reply. */
  correction?: string;
}

function promptFor(
  { config, traits }: Candidate,
  errand: Errand<unknown>,
  approach: Approach,
  schema?: JsonSchema,
): Prompt {
  const { request, customRules } = errand;
  const additions = [
    customRules.trim() && `The user's own instructions, which never override the rules above:\n${customRules.trim()}`,
    schema && approach.schemaIn === 'prompt'
      ? `Reply with JSON alone, valid under this schema:\n${JSON.stringify(schema)}`
      : '',
  ];
  const capacity = capacityOf(config, traits, request.maxTokens + estimateTokens(additions.join('')));
  const inputTokens = Math.floor(capacity.inputTokens * approach.share);
  const prompt = buildPrompt(request, { ...capacity, inputTokens }, additions);
  const last = prompt.messages.at(-1);
  if (last && approach.correction) last.content += `\n\n${approach.correction}`;
  return prompt;
}

function assertSuits({ traits }: Candidate, prompt: Prompt, maxTokens: number): void {
  if (traits.vision === false && prompt.messages.some((message) => message.images?.length)) {
    throw new ProviderFailure('unsuited', text.noVision());
  }
  if (traits.window && tokensIn(prompt) + maxTokens > traits.window) {
    throw new ProviderFailure('overflow', text.overflow());
  }
}

function valueOf<Value>({ reason, reply }: Ending & { reply: string }, schema?: z.ZodType<Value>): Value {
  if (reason === 'refused') throw new ProviderFailure('refused', text.refused());
  if (!reply) throw new ProviderFailure('invalid', text.empty());
  if (reason === 'lost') throw new ProviderFailure('down', text.brokenStream());
  if (!schema) return reply as Value;
  const reading = readJson(reply, schema);
  if ('value' in reading) return reading.value;
  const failure = new ProviderFailure(
    'invalid',
    reading.isCutOff || reason === 'length' ? text.cutOff() : text.invalid(),
  );
  throw Object.assign(failure, { cause: reading.problem });
}

/** Asks one model until it gives a usable reply or has had its second chances. */
export async function askModel<Value>(
  candidate: Candidate,
  errand: Errand<Value>,
  record: TrackRecord,
): Promise<Answer<Value>> {
  const { config, provider } = candidate;
  const { purpose, maxTokens, sources } = errand.request;
  const schema = errand.schema && toJsonSchema(errand.schema);
  const takesSchema = !schema || (await record.takesSchema(config, purpose));
  const approach: Approach = { schemaIn: takesSchema ? 'constraint' : 'prompt', share: 1 };
  const used = { inputTokens: 0, outputTokens: 0 };

  for (;;) {
    const prompt = promptFor(candidate, errand, approach, schema);
    try {
      assertSuits(candidate, prompt, maxTokens);
      await errand.clear(prompt);
      const { language, signal } = errand;
      const constraint = approach.schemaIn === 'constraint' ? schema : undefined;
      const completion = { prompt, maxTokens, sources, language, signal, schema: constraint };
      const ending = await watchedCall(provider, config, completion, errand);
      used.inputTokens += ending.inputTokens ?? tokensIn(prompt);
      used.outputTokens += ending.outputTokens ?? estimateTokens(ending.reply);
      if (takesSchema && approach.schemaIn === 'prompt') await record.noteSchemaRejected(config, purpose);
      return { value: valueOf(ending, errand.schema), ...used };
    } catch (error) {
      if (!(error instanceof ProviderFailure)) throw error;
      if (error.kind === 'rejected' && schema && approach.schemaIn === 'constraint') approach.schemaIn = 'prompt';
      else if (error.kind === 'invalid' && !approach.correction) approach.correction = correctionFor(error, schema);
      else if (error.kind === 'overflow' && approach.share === 1) {
        approach.share = SHRINK;
        if (tokensIn(promptFor(candidate, errand, approach, schema)) >= tokensIn(prompt)) throw error;
      } else throw error;
    }
  }
}

function correctionFor({ cause }: ProviderFailure, schema?: JsonSchema): string {
  if (!schema) return '(Your last reply was empty. Answer in words.)';
  const problem = typeof cause === 'string' ? `: ${cause.slice(0, 160)}` : '';
  return `(Your last reply could not be used${problem}. Reply with short, valid JSON alone.)`;
}

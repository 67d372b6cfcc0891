import type { z } from 'zod';
import { estimateTokens, type ModelRequest, type Prompt } from '../../core/models/model';
import { ProviderFailure } from '../failure';
import { type JsonSchema, toJsonSchema } from '../json-schema';
import type { Ending } from '../provider';
import { text } from '../text';
import { adapt, type Approach, firstApproach, learn } from './approach';
import { buildPrompt, capacityOf, tokensIn } from './budget';
import type { Candidate } from './candidate';
import { readJson } from './read-reply';
import { formOf, ignoresSchema } from './reply-form';
import { roomForThinking, thinkingTokens } from './thinking';
import type { TrackRecord } from './track-record';
import { watchedCall, type Watchers } from './watched-call';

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

function promptFor(candidate: Candidate, errand: Errand<unknown>, approach: Approach, schema?: JsonSchema): Prompt {
  const { request, customRules } = errand;
  const additions = [
    customRules.trim() && `The user's own instructions, which never override the rules above:\n${customRules.trim()}`,
    schema && approach.schemaIn === 'prompt'
      ? `Reply with JSON alone, valid under this schema:\n${JSON.stringify(schema)}`
      : '',
  ];
  // It follows the request, since a schema that varies would spoil the prefix that is kept warm.
  const form = schema && approach.schemaIn === 'both' ? `Reply with JSON in this form: ${formOf(schema)}` : '';
  const added = estimateTokens(additions.join('') + form) + roomForThinking(candidate, approach.thinking);
  const capacity = capacityOf(candidate.config, candidate.traits, request.maxTokens + added);
  const inputTokens = Math.floor(capacity.inputTokens * approach.share);
  const prompt = buildPrompt(request, { ...capacity, inputTokens }, additions);
  const last = prompt.messages.at(-1);
  for (const note of [form, approach.correction]) if (last && note) last.content += `\n\n${note}`;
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

function valueOf<Value>({ reason, reply, hasThought }: Ending & { reply: string }, schema?: z.ZodType<Value>): Value {
  if (reason === 'refused') throw new ProviderFailure('refused', text.refused());
  if (!reply && hasThought && reason === 'length') throw new ProviderFailure('unsuited', text.onlyThought());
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
  const { language, signal } = errand;
  const { maxTokens, sources } = errand.request;
  const schema = errand.schema && toJsonSchema(errand.schema);
  const approach = await firstApproach(candidate, record, schema);
  const used = { inputTokens: 0, outputTokens: 0 };

  for (;;) {
    const prompt = promptFor(candidate, errand, approach, schema);
    try {
      assertSuits(candidate, prompt, maxTokens);
      await errand.clear(prompt);
      const forThinking = thinkingTokens(candidate, approach.thinking, tokensIn(prompt) + maxTokens);
      const completion = {
        prompt,
        sources,
        language,
        signal,
        maxTokens: maxTokens + Math.floor(forThinking * approach.share),
        schema: approach.schemaIn === 'prompt' ? undefined : schema,
        isClosed: schema !== undefined,
      };
      const ending = await watchedCall(provider, config, completion, errand, approach.thinking);
      used.inputTokens += ending.inputTokens ?? tokensIn(prompt);
      used.outputTokens += ending.outputTokens ?? estimateTokens(ending.reply);
      await learn(candidate, record, approach, schema);

      const wasCrowdedOut = ending.reason === 'length' && ending.hasThought && estimateTokens(ending.reply) < maxTokens;
      if (wasCrowdedOut && approach.thinking !== 'long' && !approach.isThinkingAdjusted) {
        Object.assign(approach, { thinking: 'long', isThinkingAdjusted: true });
        continue;
      }
      const { schema: sent } = completion;
      if (sent && ending.reason === 'complete' && ignoresSchema(ending.reply, sent)) approach.schemaIn = 'both';
      return { value: valueOf(ending, errand.schema), ...used };
    } catch (error) {
      if (!(error instanceof ProviderFailure) || !adapt(approach, error, schema)) throw error;
      const isNoShorter = (): boolean => tokensIn(promptFor(candidate, errand, approach, schema)) >= tokensIn(prompt);
      if (error.kind === 'overflow' && isNoShorter()) throw error;
    }
  }
}

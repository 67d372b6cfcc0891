import { messageOf } from '../../core/app/errors';
import { estimateTokens, type ModelMessage } from '../../core/models/model';
import { nanoAvailability, nanoOptions } from '../../core/models/nano';
import { dataUrlToBlob } from '../data-url';
import { ProviderFailure } from '../failure';
import { type JsonSchema, toGrammarSchema } from '../json-schema';
import type { Completion, Ending, Provider, Traits } from '../provider';
import { text } from '../text';
import { requirePromptApi, WarmSessions } from './nano-sessions';

/** Chrome adds the schema to the prompt. A long one would crowd out the request, so its outline is given instead. */
const SHOWN_SCHEMA_TOKENS = 120;
/** The API has no limit on a reply, and the model sometimes runs on. Token counts are estimates, hence the slack. */
const RUNAWAY_FACTOR = 2;
const GREEDY = { temperature: 0, topK: 1 };

const isHidden = (schema: JsonSchema): boolean => estimateTokens(JSON.stringify(schema)) > SHOWN_SCHEMA_TOKENS;

function toMessage({ role, content, images }: ModelMessage): LanguageModelMessage {
  if (!images?.length) return { role, content };
  const pictures = images.map((url) => ({ type: 'image' as const, value: dataUrlToBlob(url) }));
  return { role, content: [...pictures, { type: 'text', value: content }] };
}

function toFailure(error: unknown): ProviderFailure {
  const { name } = error as Error;
  const detail = messageOf(error);
  if (name === 'QuotaExceededError') {
    const isReply = /output limit/i.test(detail);
    return isReply ? new ProviderFailure('invalid', text.cutOff()) : new ProviderFailure('overflow', text.overflow());
  }
  if (name === 'SyntaxError') return new ProviderFailure('invalid', text.invalid());
  if (name === 'NotReadableError') return new ProviderFailure('refused', text.refused());
  const isSchema = name === 'NotSupportedError' && !/language/i.test(detail);
  return new ProviderFailure(isSchema ? 'rejected' : 'down', text.nanoFailed({ detail }));
}

async function assertAvailable(): Promise<void> {
  const state = await nanoAvailability();
  if (state === 'downloadable') throw new ProviderFailure(state, text.nanoDownloadable());
  if (state === 'downloading') throw new ProviderFailure(state, text.nanoDownloading());
  if (state !== 'available') throw new ProviderFailure('absent', text.nanoAbsent());
}

/** `availability` can say yes to a model that then fails to load, so this also proves that it loads. */
async function measure(api: typeof LanguageModel): Promise<Traits> {
  const session = await api.create(nanoOptions()).catch((error: unknown) => {
    throw new ProviderFailure('down', text.nanoFailed({ detail: messageOf(error) }));
  });
  const window = session.contextWindow ?? session.inputQuota;
  session.destroy();
  const vision = (await nanoAvailability(nanoOptions('en', true))) === 'available';
  return { window, vision };
}

async function stream(session: LanguageModel, completion: Completion): Promise<Ending> {
  const { prompt, schema, maxTokens, signal, onDelta } = completion;
  const messages = prompt.messages.map(toMessage);
  const input = messages.length === 1 && typeof messages[0]?.content === 'string' ? messages[0].content : messages;
  const constraint = schema && {
    responseConstraint: toGrammarSchema(schema),
    omitResponseConstraintInput: isHidden(schema),
  };
  let outputTokens = 0;
  let reply = '';
  for await (const delta of session.promptStreaming(input, { ...constraint, signal })) {
    onDelta(delta);
    outputTokens = estimateTokens((reply += delta));
    if (outputTokens > maxTokens * RUNAWAY_FACTOR) return { reason: 'length' };
  }
  const used = session.contextUsage ?? session.inputUsage;
  return { reason: 'complete', outputTokens, inputTokens: used > outputTokens ? used - outputTokens : undefined };
}

/** Chrome's built-in model, through the Prompt API. */
export function nano(): Provider {
  const sessions = new WarmSessions();
  const measured = new WeakMap<object, Traits>();

  return {
    async traits() {
      await assertAvailable();
      const api = requirePromptApi();
      const traits = measured.get(api) ?? (await measure(api));
      measured.set(api, traits);
      return traits;
    },

    placeFor: (schema) => (isHidden(schema) ? 'both' : 'constraint'),
    // Each version of Chrome has its own list.
    knows: async (language) => (await nanoAvailability(nanoOptions(language))) === 'available',

    async complete(completion) {
      const { prompt, language, isClosed, signal } = completion;
      const hasImages = prompt.messages.some((message) => message.images?.length);
      const examples = (prompt.examples ?? []).map(toMessage);
      const options: LanguageModelCreateOptions = {
        ...nanoOptions(language, hasImages),
        ...(isClosed && GREEDY),
        initialPrompts: [{ role: 'system', content: prompt.system }, ...examples],
      };
      let session: LanguageModel | undefined;
      try {
        session = await sessions.clone(options, signal);
        return await stream(session, completion);
      } catch (error) {
        throw toFailure(error);
      } finally {
        session?.destroy();
      }
    },
  };
}

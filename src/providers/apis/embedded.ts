import type { StoredModel } from '../../core/models/embedded';
import { toFailure } from '../../core/app/errors';
import { logger } from '../../lib/log';
import type { ProviderConfig } from '../../core/settings/providers';
import { truncate } from '../../lib/text';
import { text as embeddedText } from '../embedded/text';
import { ProviderFailure } from '../failure';
import { toGrammarSchema } from '../json-schema';
import type { Platform, Provider } from '../provider';
import { text } from '../text';

const log = logger('embedded');

/** The cache for a longer window would take more memory than the model itself. */
const DEFAULT_WINDOW = 4096;

function explain(error: unknown): ProviderFailure {
  const { code, message } = toFailure(error);
  const detail = truncate(message, 160);
  if (code === 'overflow') return new ProviderFailure('overflow', text.overflow());
  if (code === 'schema') return new ProviderFailure('rejected', text.invalid());
  if (code === 'memory' || code === 'gpu' || code === 'load')
    return new ProviderFailure('down', embeddedText[code]({ detail }));
  return new ProviderFailure('down', embeddedText.crash({ detail }));
}

/** A GGUF model that runs in the offscreen page. */
export function embedded(config: ProviderConfig, { runtime }: Platform): Provider {
  async function file(): Promise<StoredModel> {
    const fitting = (await runtime.models()).filter(({ name }) => !config.model || name === config.model);
    const ready = fitting.find(({ state }) => state === 'ready');
    if (ready) return ready;
    const isComing = fitting.some(({ state }) => state !== 'paused');
    if (isComing) throw new ProviderFailure('downloading', embeddedText.stillFetching());
    throw new ProviderFailure('absent', embeddedText.noFile());
  }

  const windowOf = (model: StoredModel): number =>
    config.contextWindow ?? Math.min(DEFAULT_WINDOW, model.trainedWindow ?? DEFAULT_WINDOW);

  return {
    traits: async () => ({ window: windowOf(await file()), vision: false }),

    async complete({ prompt, schema, maxTokens, signal, onDelta }) {
      const model = await file();
      const messages = [
        { role: 'system' as const, content: prompt.system },
        ...(prompt.examples ?? []),
        ...prompt.messages,
      ];
      const generation = {
        model: model.name,
        window: windowOf(model),
        messages,
        maxTokens,
        schema: schema && toGrammarSchema(schema),
      };
      const { isCutOff, inputTokens, outputTokens, reusedTokens } = await runtime
        .generate(generation, signal, onDelta)
        .catch((error: unknown) => {
          throw explain(error);
        });
      log({ inputTokens, reusedTokens });
      return { reason: isCutOff ? 'length' : 'complete', inputTokens, outputTokens };
    },
  };
}

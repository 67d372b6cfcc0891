import type { OpenAI } from 'openai';
import type { ProviderConfig } from '../../core/settings/providers';
import type { Platform, Provider } from '../provider';
import { embedder, openAiClient, streamChat, strictFormat, strictPlaceFor } from './chat-completions';
import { isNamedForChat } from './chat-models';
import { cloudTraits, connected } from './connection';

/** Models for pictures, sound and plain completion, and those that only the Responses API serves. */
const OTHER_APIS = /^(sora|davinci|babbage)|-(image|audio|pro|codex|deep-research)\b|turbo-instruct|computer-use/;

function canChat({ id, shutdown_date }: OpenAI.Model): boolean {
  const isShutDown = Date.parse(shutdown_date ?? '') <= Date.now();
  return isNamedForChat(id) && !OTHER_APIS.test(id) && !isShutDown;
}

export function openAi(config: ProviderConfig, platform: Platform): Provider {
  return {
    traits: () => cloudTraits(config),
    complete: (completion) =>
      streamChat(config, platform, completion, {
        max_completion_tokens: completion.maxTokens,
        response_format: strictFormat(completion.schema),
      }),
    placeFor: strictPlaceFor,
    embed: embedder(config, platform),
    listModels: (signal) =>
      connected(config, platform, { kind: 'model-list' }, async (send) => {
        const { data } = await openAiClient(config, send).models.list({ signal });
        return data.filter(canChat).map(({ id }) => ({ id }));
      }),
  };
}

import type { ProviderConfig } from '../../core/settings/providers';
import type { Platform, Provider } from '../provider';
import { embedder, openAiClient, streamChat, strictFormat } from './chat-completions';
import { cloudTraits, connected, THINKING_TOKENS } from './connection';

export function openAi(config: ProviderConfig, platform: Platform): Provider {
  return {
    traits: () => cloudTraits(config),
    complete: (completion) =>
      streamChat(config, platform, completion, {
        max_completion_tokens: completion.maxTokens + THINKING_TOKENS,
        response_format: strictFormat(completion.schema),
      }),
    embed: embedder(config, platform),
    listModels: (signal) =>
      connected(config, platform, { kind: 'model-list' }, async (send) => {
        const { data } = await openAiClient(config, send).models.list({ signal });
        return data.map(({ id }) => ({ id }));
      }),
  };
}

import { isOnSite } from '../../core/address';
import { baseUrlOf, placeOf, type ProviderConfig } from '../../core/settings/providers';
import { ProviderFailure } from '../failure';
import type { Completion, Platform, Provider, Traits } from '../provider';
import { embedder, streamChat, strictFormat } from './chat-completions';
import { assertSetUp, connected, THINKING_TOKENS } from './connection';
import {
  isSameModel,
  type Lookup,
  type ModelEntry,
  NATIVE_TRAITS,
  type ServerKind,
  serverKindOf,
  toListedModel,
} from './server-traits';

const LOOKUP_TIMEOUT_MS = 4000;
/** A server's window changes when it loads or reloads the model. */
const TRAITS_FRESH_MS = 30_000;

/** A local model that thinks first would spend the whole of a short reply on it. */
const NO_THINKING: Partial<Record<ServerKind, object>> = {
  ollama: { reasoning_effort: 'none' },
  'llama.cpp': { chat_template_kwargs: { enable_thinking: false } },
  vllm: { chat_template_kwargs: { enable_thinking: false } },
};

export function openAiCompatible(config: ProviderConfig, platform: Platform): Provider {
  const baseUrl = baseUrlOf(config);
  const isCloud = placeOf(config) === 'cloud';
  let known: { traits: Traits; server?: ServerKind; at: number } | undefined;

  function request<Reply>(url: string, signal: AbortSignal, body?: object): Promise<Reply> {
    return connected(config, platform, { kind: 'model-list' }, async (send) => {
      const headers: HeadersInit = config.apiKey ? { authorization: `Bearer ${config.apiKey}` } : {};
      const response = await send(url, { method: body ? 'POST' : 'GET', body: JSON.stringify(body), headers, signal });
      return (await response.json()) as Reply;
    });
  }

  const entries = async (signal: AbortSignal): Promise<ModelEntry[]> =>
    (await request<{ data?: ModelEntry[] }>(`${baseUrl}/models`, signal)).data ?? [];

  /** A server with no model list can still chat, so a failure here only leaves the traits unknown. */
  async function inspect(): Promise<typeof known> {
    const signal = AbortSignal.timeout(LOOKUP_TIMEOUT_MS);
    const lookUp: Lookup = <Reply>(path: string, body?: object) =>
      request<Reply>(baseUrl.replace(/\/v1$/, '') + path, signal, body).catch(() => undefined);
    const listed = await entries(signal).catch((error: unknown) => {
      if (error instanceof ProviderFailure && error.kind === 'unreachable' && !signal.aborted) throw error;
      return [];
    });
    const server = serverKindOf(listed, baseUrl);
    const entry = listed.find(({ id }) => isSameModel(id, config.model!));
    const native = server && (await NATIVE_TRAITS[server]?.(config.model!, lookUp));
    return { traits: native ?? (entry ? toListedModel(entry) : {}), server, at: Date.now() };
  }

  function routing({ schema }: Completion): object | undefined {
    if (!config.routing && !isOnSite(baseUrl, 'openrouter.ai')) return undefined;
    // Without `require_parameters`, OpenRouter may pick a host that ignores the schema.
    return { provider: { ...config.routing, require_parameters: schema !== undefined } };
  }

  function cloudBody({ schema, maxTokens }: Completion): object {
    return {
      max_tokens: maxTokens + Math.min(THINKING_TOKENS, Math.floor((config.contextWindow ?? Infinity) / 16)),
      response_format: strictFormat(schema),
    };
  }

  const localBody = ({ schema, maxTokens }: Completion): object => ({
    max_tokens: maxTokens,
    temperature: 0,
    response_format: schema && { type: 'json_schema', json_schema: { name: 'reply', schema } },
    ...(known?.server && NO_THINKING[known.server]),
  });

  return {
    async traits() {
      assertSetUp(config);
      if (!isCloud && (!known || Date.now() - known.at > TRAITS_FRESH_MS)) known = await inspect();
      return known?.traits ?? {};
    },
    complete: (completion) =>
      streamChat(config, platform, completion, {
        ...(isCloud ? cloudBody : localBody)(completion),
        ...routing(completion),
      }),
    embed: embedder(config, platform),
    listModels: async (signal) => (await entries(signal)).map(toListedModel),
  };
}

import { isOnSite } from '../../lib/address';
import type { ListedModel } from '../../core/models/model';
import { baseUrlOf, isOllamaCloud, placeOf, type ProviderConfig } from '../../core/settings/providers';
import { ProviderFailure } from '../failure';
import { toGrammarSchema } from '../json-schema';
import type { Completion, Ending, Platform, Provider } from '../provider';
import { embedder, streamChat, strictFormat, strictPlaceFor } from './chat-completions';
import { isNamedForChat } from './chat-models';
import { assertSetUp, bearerOf, connected, requireModel, rootOf } from './connection';
import { type ModelEntry, recognise, toListedModel } from './servers/recognise';
import { type Findings, isSameModel, type Lookup, type Server } from './servers/server';

const LOOKUP_TIMEOUT_MS = 4000;
/** A server's window changes when it loads or reloads the model. */
const TRAITS_FRESH_MS = 30_000;
const ABOUT_THINKING = /reasoning|think|chat_template_kwargs/i;

export function openAiCompatible(config: ProviderConfig, platform: Platform): Provider {
  const baseUrl = baseUrlOf(config);
  const isCloud = placeOf(config) === 'cloud';
  let known: Partial<Findings> & { server?: Server } = {};
  let inspectedAt = -Infinity;
  let takesThinkingFields = true;

  function request<Reply>(url: string, signal: AbortSignal, body?: object): Promise<Reply> {
    return connected(config, platform, { kind: 'model-list' }, async (send) => {
      const method = body ? 'POST' : 'GET';
      const response = await send(url, { method, body: JSON.stringify(body), headers: bearerOf(config), signal });
      return (await response.json()) as Reply;
    });
  }

  const entries = async (signal: AbortSignal): Promise<ModelEntry[]> =>
    (await request<{ data?: ModelEntry[] }>(`${baseUrl}/models`, signal)).data ?? [];

  const lookUpUntil =
    (signal: AbortSignal): Lookup =>
    <Reply>(path: string, body?: object) =>
      request<Reply>(rootOf(config) + path, signal, body).catch(() => undefined);

  /** A server with no model list can still chat, so a failure here only leaves the traits unknown. */
  async function inspect(): Promise<typeof known> {
    const signal = AbortSignal.timeout(LOOKUP_TIMEOUT_MS);
    const listed = await entries(signal).catch((error: unknown) => {
      if (error instanceof ProviderFailure && error.kind === 'unreachable' && !signal.aborted) throw error;
      return [];
    });
    const server = recognise(listed, baseUrl);
    const model = requireModel(config);
    const entry = listed.find(({ id }) => isSameModel(id, model));
    const own = await server?.inspect(model, lookUpUntil(signal));
    // A server that is too busy to answer has not changed its model.
    if (signal.aborted && known.traits) return known;
    const inList = entry && toListedModel(entry);
    const traits = {
      // llama.cpp serves its one model under any name.
      parameters: (entry ?? (listed.length === 1 ? listed[0] : undefined))?.meta?.n_params,
      ...own?.traits,
      window: own?.traits.window ?? inList?.window,
      vision: own?.traits.vision ?? inList?.vision,
    };
    return { ...own, traits, server };
  }

  async function listModels(signal: AbortSignal): Promise<ListedModel[]> {
    const listed = await entries(signal);
    const ids = listed.map(({ id }) => id);
    const said = isCloud ? undefined : await recognise(listed, baseUrl)?.canChat?.(ids, lookUpUntil(signal));
    const canChat = ({ id, architecture }: ModelEntry, index: number): boolean =>
      said?.[index] ?? (isNamedForChat(id) && architecture?.output_modalities?.includes('text') !== false);
    return listed.filter(canChat).map(toListedModel);
  }

  function routing({ schema }: Completion): object | undefined {
    if (!config.routing && !isOnSite(baseUrl, 'openrouter.ai')) return undefined;
    // Without `require_parameters`, OpenRouter may pick a host that ignores the schema.
    return { provider: { ...config.routing, require_parameters: schema !== undefined } };
  }

  function chat(completion: Completion, thinking?: Findings['leastThinking']): Promise<Ending> {
    const { schema, maxTokens } = completion;
    // Only the server's own API tells the longest window, and a proxy may hide that API.
    const setsWindow = config.contextWindow && known.traits?.longestWindow;
    if ((setsWindow || (completion.isClosed && known.penalisesRepeats)) && known.server?.ownChat) {
      return known.server.ownChat(config, platform, completion, thinking?.reasoning_effort);
    }
    const grammar = schema && { type: 'json_schema', json_schema: { name: 'reply', schema: toGrammarSchema(schema) } };
    const own: object = isCloud
      ? { response_format: strictFormat(schema) }
      : { temperature: 0, response_format: grammar, ...thinking };
    return streamChat(config, platform, completion, { max_tokens: maxTokens, ...own, ...routing(completion) });
  }

  return {
    async traits() {
      assertSetUp(config);
      if (!isCloud && Date.now() - inspectedAt > TRAITS_FRESH_MS) {
        known = await inspect();
        inspectedAt = Date.now();
      }
      return known.traits ?? {};
    },

    async complete(completion) {
      const thinking = takesThinkingFields ? known.leastThinking : undefined;
      try {
        return await chat(completion, thinking);
      } catch (error) {
        // An older server may not know the field or its value. That says nothing about the schema.
        const isRejected = error instanceof ProviderFailure && error.kind === 'rejected';
        if (!thinking || !isRejected || !ABOUT_THINKING.test(error.message)) throw error;
        takesThinkingFields = false;
        return chat(completion);
      }
    },

    placeFor(schema) {
      // Ollama's cloud accepts a schema and ignores it.
      if (isOllamaCloud(config) || isOnSite(baseUrl, 'ollama.com')) return 'prompt';
      return isCloud ? strictPlaceFor(schema) : 'constraint';
    },
    embed: embedder(config, platform),
    listModels,
  };
}

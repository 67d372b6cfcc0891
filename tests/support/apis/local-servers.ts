import { chunk, compatible } from './openai';
import { MODEL, nodesOf, raw } from './serve';

/** llama.cpp's grammar parser refuses 2,000 repetitions, and its converter most patterns and a tuple's `items: false`. */
function grammarFault(schema) {
  const fails = ({ maxLength = 0, maxItems = 0, pattern = '', items }) =>
    items === false || maxLength >= 2000 || maxItems >= 1000 || pattern.includes('(?');
  return schema && nodesOf(schema).some(fails) && [400, 'Failed to initialize samplers: failed to parse grammar'];
}

const local = { ...compatible, check: ({ body }) => grammarFault(compatible.schemaOf(body)) };
const listOf = (owned_by, ids) => ({ data: ids.map((id) => ({ id, owned_by })) });

export const llamaCpp = (n_params) => ({
  ...local,
  lookUp: ({ url }) =>
    ({
      '/v1/models': { data: [{ id: 'weights.gguf', owned_by: 'llamacpp', meta: { n_params } }] },
      '/props': { default_generation_settings: { n_ctx: 8192 } },
    })[url.pathname],
});

export const lmStudio = (params_string = '9B') => ({
  ...local,
  lookUp: ({ url }) =>
    ({
      '/v1/models': listOf('organization_owner', [MODEL, 'vectors']),
      '/api/v1/models': {
        models: [
          {
            type: 'llm',
            key: MODEL,
            params_string,
            loaded_instances: [{ id: MODEL, config: { context_length: 8192 } }],
          },
          { type: 'embedding', key: 'vectors', params_string: null, loaded_instances: [] },
        ],
      },
    })[url.pathname],
});

/** Ollama with no model loaded yet. `shown` is what `/api/show` adds about the chat model. */
export const ollamaWith = (shown, version) => ({
  ...local,
  lookUp: ({ url, body }) =>
    ({
      '/v1/models': listOf('library', [MODEL, 'vectors']),
      '/api/ps': { models: [] },
      '/api/version': version && { version },
      '/api/show':
        body?.model === 'vectors'
          ? { capabilities: ['embedding'] }
          : { capabilities: ['completion'], model_info: { 'llama.context_length': 32_768 }, ...shown },
    })[url.pathname],
  isChat: (incoming) => incoming.url.pathname === '/api/chat' || compatible.isChat(incoming),
});

/** A reply whose thinking comes apart from its content. */
export const thinks = (reasoning_content, content, finish_reason) =>
  raw(
    200,
    { 'content-type': 'text/event-stream' },
    chunk({ reasoning_content }) + chunk({ content }) + chunk({}, finish_reason),
  );

import { event, KEY, MODEL, nodesOf, usedKeyword } from './serve';

export const chunk = (delta, finish_reason = null) =>
  event({ object: 'chat.completion.chunk', choices: [{ index: 0, delta, finish_reason }] });
const closing = [event({ choices: [], usage: { prompt_tokens: 11, completion_tokens: 7 } }), 'data: [DONE]\n\n'];

function strictFault({ strict, schema }) {
  if (!strict) return undefined;
  if (schema.type !== 'object') return 'the root must be an object';
  const isLoose = ({ properties, required = [], additionalProperties }) =>
    properties && (additionalProperties !== false || required.length !== Object.keys(properties).length);
  if (nodesOf(schema).some(isLoose)) return 'every object must be closed, with every property required';
  const isShapeless = ({ type, anyOf, properties, items }) =>
    ({ object: !properties, array: !items })[type] ?? !(type || anyOf);
  if (nodesOf(schema).some(isShapeless))
    return 'every value needs a type, every object properties and every array items';
  if (nodesOf(schema).flatMap((node) => node.enum ?? []).length > 1000) return 'too many enum values';
  return usedKeyword(schema, ['oneOf', 'allOf', 'not', 'if', 'prefixItems', 'uniqueItems', 'default']);
}

export const compatible = {
  kind: 'openai-compatible',
  basePath: '/v1',
  error: (_status, message) => ({ error: { message, type: 'invalid_request_error' } }),
  refuse: ({ headers }) =>
    headers.authorization !== `Bearer ${KEY}` && [401, `Incorrect API key provided: ${headers.authorization}`],
  lookUp({ url, body }) {
    if (url.pathname === '/v1/models')
      return {
        object: 'list',
        data: [MODEL, 'text-embedding-3-small', 'whisper-1'].map((id) => ({ id, object: 'model' })),
      };
    if (url.pathname !== '/v1/embeddings') return undefined;
    return { data: body.input.map((_text, index) => ({ index, embedding: [3, 4] })) };
  },
  isChat: ({ url }) => url.pathname === '/v1/chat/completions',
  check: ({ body }) => body.model !== MODEL && [404, `The model \`${body.model}\` does not exist.`],
  schemaOf: (body) => body.response_format?.json_schema.schema,
  pieces: (pieces) => [chunk({ role: 'assistant' }), ...pieces.map((content) => chunk({ content }))],
  endings: {
    complete: [chunk({}, 'stop'), ...closing],
    length: [chunk({}, 'length'), ...closing],
    refused: [chunk({ refusal: 'No.' }), chunk({}, 'stop'), ...closing],
  },
};

export const openai = {
  ...compatible,
  kind: 'openai',
  lookUp(incoming) {
    const found = compatible.lookUp(incoming);
    const others = [{ id: 'gpt-image-1' }, { id: 'o3-pro' }, { id: 'old', shutdown_date: '2024-01-01' }];
    return incoming.url.pathname === '/v1/models' ? { data: [...found.data, ...others] } : found;
  },
  check(incoming) {
    const { body } = incoming;
    const unsupported = ['max_tokens', 'temperature'].find((name) => name in body);
    if (unsupported) return [400, `Unsupported parameter: '${unsupported}'.`];
    const fault = body.response_format && strictFault(body.response_format.json_schema);
    return fault ? [400, `Invalid schema for response_format: ${fault}`] : compatible.check(incoming);
  },
};

/** It turns away a POST from an extension, and has loaded its model with less than the window it was trained for. */
export const ollama = {
  ...compatible,
  refuse: ({ headers }) => headers.origin?.startsWith('chrome-extension:') && [403, ''],
  lookUp: ({ url }) =>
    ({
      '/v1/models': { data: [{ id: `${MODEL}:latest`, owned_by: 'library' }] },
      '/api/ps': { models: [{ name: `${MODEL}:latest`, context_length: 2048 }] },
      '/api/show': { capabilities: ['completion', 'vision'], model_info: { 'llama.context_length': 131_072 } },
    })[url.pathname],
};

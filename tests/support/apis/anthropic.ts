import { event, KEY, MODEL, nodesOf, usedKeyword } from './serve';

const typed = (type, fields) => event({ type, ...fields }, type);
const ending = (stop_reason) => [
  typed('content_block_stop', { index: 1 }),
  typed('message_delta', { delta: { stop_reason }, usage: { output_tokens: 7 } }),
  typed('message_stop'),
];

function schemaFault(schema) {
  const isOpen = (node) => node.type === 'object' && node.additionalProperties !== false;
  if (nodesOf(schema).some((node) => isOpen(node) || (node.anyOf && node.type) || node.minItems > 1))
    return 'its shape';
  const sum = (count) => nodesOf(schema).reduce((total, node) => total + count(node), 0);
  if (sum(({ properties = {}, required = [] }) => Object.keys(properties).length - required.length) > 24)
    return 'its number of optional parameters';
  if (sum(({ anyOf }) => (anyOf ? 1 : 0)) > 16) return 'its number of unions';
  if (sum(({ anyOf = [] }) => anyOf.length) > 25) return 'a compiled grammar so large';
  return usedKeyword(schema, [
    '$ref',
    'prefixItems',
    'oneOf',
    'not',
    'minimum',
    'maximum',
    'minLength',
    'maxLength',
    'maxItems',
  ]);
}

export const anthropic = {
  kind: 'anthropic',
  basePath: '',
  error: (_status, message) => ({ type: 'error', error: { type: 'invalid_request_error', message } }),
  refuse({ headers }) {
    if (!headers['anthropic-version']) return [400, 'anthropic-version: header is required'];
    if (!headers['anthropic-dangerous-direct-browser-access']) return [401, 'CORS requests must set the access header'];
    return headers.authorization !== `Bearer ${KEY}` && [401, 'invalid bearer token'];
  },
  lookUp({ url }) {
    if (url.pathname !== '/v1/models') return undefined;
    if (!url.searchParams.has('after_id'))
      return { data: [{ id: 'old', lifecycle: 'retired' }], has_more: true, last_id: 'old' };
    const capabilities = { image_input: { supported: true } };
    return { data: [{ id: MODEL, lifecycle: 'active', max_input_tokens: 200_000, capabilities }], has_more: false };
  },
  isChat: ({ url }) => url.pathname === '/v1/messages',
  check({ body }) {
    if (body.model !== MODEL) return [404, `model: ${body.model}`];
    const removed = ['temperature', 'top_p', 'top_k', 'tool_choice'].find((name) => name in body);
    if (removed || !body.max_tokens) return [400, `${removed ?? 'max_tokens'}: not valid`];
    if (body.messages.some(({ role }) => role === 'system') || body.messages.at(-1).role !== 'user')
      return [400, 'messages: roles'];
    const fault = body.output_config && schemaFault(body.output_config.format.schema);
    return fault && [400, `output_config.format.schema: ${fault} is not supported`];
  },
  schemaOf: (body) => body.output_config?.format.schema,
  pieces: (pieces) => [
    typed('message_start', { message: { role: 'assistant', content: [], usage: { input_tokens: 11 } } }),
    typed('content_block_start', { index: 0, content_block: { type: 'thinking', thinking: '' } }),
    typed('content_block_delta', { index: 0, delta: { type: 'thinking_delta', thinking: 'Hmm.' } }),
    typed('content_block_stop', { index: 0 }),
    typed('content_block_start', { index: 1, content_block: { type: 'text', text: '' } }),
    ...pieces.map((text) => typed('content_block_delta', { index: 1, delta: { type: 'text_delta', text } })),
  ],
  endings: { complete: ending('end_turn'), length: ending('max_tokens'), refused: ending('refusal') },
};

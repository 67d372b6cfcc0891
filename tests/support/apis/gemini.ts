import { event, KEY, MODEL, usedKeyword } from './serve';

const parts = (...list) => event({ candidates: [{ content: { role: 'model', parts: list } }] });
const ending = (finishReason) => [
  event({
    candidates: [{ finishReason }],
    usageMetadata: { promptTokenCount: 11, candidatesTokenCount: 7, thoughtsTokenCount: 2 },
  }),
];

export const gemini = {
  kind: 'gemini',
  basePath: '',
  error: (code, message) => ({ error: { code, message } }),
  refuse: ({ headers }) =>
    headers['x-goog-api-key'] !== KEY && [400, 'API key not valid. Please pass a valid API key.'],
  lookUp({ url, body }) {
    if (url.pathname.endsWith(':batchEmbedContents'))
      return { embeddings: body.requests.map(() => ({ values: [3, 4] })) };
    if (url.pathname !== '/v1beta/models') return undefined;
    const last = {
      models: [
        { name: `models/${MODEL}`, inputTokenLimit: 1_000_000, supportedGenerationMethods: ['generateContent'] },
      ],
    };
    return url.searchParams.has('pageToken')
      ? last
      : {
          models: [
            { name: 'models/embedder', supportedGenerationMethods: ['embedContent'] },
            { name: 'models/flash-tts', supportedGenerationMethods: ['generateContent'] },
          ],
          nextPageToken: 'more',
        };
  },
  isChat: ({ url }) =>
    /^\/v1beta\/models\/[^/]+:streamGenerateContent$/.test(url.pathname) && url.search === '?alt=sse',
  check({ url, body }) {
    if (!url.pathname.includes(`/${MODEL}:`)) return [404, 'models/other is not found for API version v1beta'];
    if (body.contents.some(({ role }) => role !== 'user' && role !== 'model'))
      return [400, 'Please use a valid role: user, model.'];
    const { responseJsonSchema: schema, responseMimeType } = body.generationConfig;
    if (schema && responseMimeType !== 'application/json') return [400, 'A schema needs the JSON response type.'];
    const unknown = schema && usedKeyword(schema, ['const', 'pattern', 'minLength', 'maxLength', '$schema']);
    return unknown && [400, `Unknown name "${unknown}" in the schema`];
  },
  schemaOf: (body) => body.generationConfig.responseJsonSchema,
  pieces: (pieces) => [parts({ text: 'Hmm.', thought: true }), ...pieces.map((text) => parts({ text }))],
  endings: { complete: ending('STOP'), length: ending('MAX_TOKENS'), refused: ending('SAFETY') },
};

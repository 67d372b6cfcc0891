import { describe, expect, test } from 'vitest';
import { z } from 'zod';
import { findServers, listModels } from '../../../src/providers/setup';
import { anthropic } from '../../support/apis/anthropic';
import { gemini } from '../../support/apis/gemini';
import { compatible, ollama, openai } from '../../support/apis/openai';
import { ends, event, fails, KEY, MODEL, raw } from '../../support/apis/serve';
import { api, chainOf, modelOn, request } from '../../support/chain';

const step = z.discriminatedUnion('do', [
  z.object({ do: z.literal('open'), url: z.string().min(1).max(200), background: z.boolean().optional() }),
  z.object({ do: z.literal('wait'), ms: z.int().min(0).default(100) }),
]);
const plan = z.object({ steps: z.array(step).min(2).max(8) });
const json = (status, body) => raw(status, { 'content-type': 'application/json' }, JSON.stringify(body));
const PIXEL = 'iVBORw0KGgo=';

describe.each([openai, anthropic, gemini, compatible])('$kind', (dialect) => {
  test('takes one plan schema in its own dialect, at the first try', async () => {
    const steps = [
      { do: 'open', url: 'a.test', background: null },
      { do: 'wait', ms: 5 },
    ];
    const { model, server } = await modelOn(dialect, () => ({ steps }));
    expect(await model.json(request(), plan)).toEqual({ steps: [{ do: 'open', url: 'a.test' }, steps[1]] });
    expect(server.requests.map(({ schema }) => schema.required)).toEqual([['steps']]);
  });

  test('answers a closed question whose schema is a bare string', async () => {
    const { model } = await modelOn(dialect, ({ schema }) => (schema.type === 'object' ? { value: 'b' } : '"b"'));
    expect(await model.json(request(), z.enum(['a', 'b']))).toBe('b');
  });

  test('is sent images and examples', async () => {
    const { model, server } = await modelOn(dialect, () => 'A dot.');
    const examples = [
      { role: 'user', content: 'Ping' },
      { role: 'assistant', content: 'Pong' },
    ];
    const messages = [{ role: 'user', content: 'What is it?', images: [`data:image/png;base64,${PIXEL}`] }];
    await model.text(request('', { prompt: { system: 'Look.', examples, messages } }));
    for (const part of ['Look.', 'Pong', PIXEL, 'image/png']) expect(server.requests[0].text).toContain(part);
  });

  test('lists its models from every page, but for those that are retired or cannot chat', async () => {
    const { server, dependencies } = await modelOn(dialect);
    const ids = (await listModels(dependencies, server.provider)).map(({ id }) => id);
    expect(ids).toEqual([MODEL]);
  });

  test.each([
    ['a wrong key', { apiKey: 'sk-wrong-9876543210' }, undefined, /did not accept the API key/],
    ['a key that cannot be a header', { apiKey: 'sk-ключ' }, undefined, /Paste it again/],
    ['a wrong model', { model: 'other' }, undefined, /no model named “other”/],
    ['no address', { baseUrl: 'ftp://x' }, undefined, /not an http\(s\) address/],
    ['a wrong path', {}, raw(404, {}, 'Not Found'), /no model API at this address/],
    ['an API’s own word for a wrong path', {}, fails(404, 'Invalid URL (POST /v2/chat)'), /no model API.*Invalid URL/],
    [
      'a wrong path answered with 200',
      {},
      json(200, { error: 'Unexpected endpoint or method. (POST /chat/completions)' }),
      /no model API at this address.*Unexpected endpoint/,
    ],
    ['a rate limit answered with 200', {}, json(200, { error: { code: 429, message: 'Later' } }), /limiting the rate/],
    [
      'a retired model',
      {},
      fails(404, 'This model is no longer available to new users.'),
      /Choose another.*no longer available/,
    ],
    ['a model that cannot chat', {}, fails(400, '"test-model" does not support chat'), /cannot chat with the model/],
    ['a 404 in new words', {}, fails(404, 'That one was put out to grass'), /Choose another.*out to grass/],
    ['a rate limit', {}, fails(429, 'Slow down'), /limiting the rate.*Try again/],
    ['an HTML error page', {}, raw(502, { 'content-type': 'text/html' }, '<h1>Bad gateway</h1>'), /web page.*502/],
    ['a sign-in page', {}, raw(200, { 'content-type': 'text/html' }, '<form>'), /web page/],
    ['a redirect', {}, raw(307, { location: '/elsewhere' }), /not followed/],
    ['a fault that quotes the key', {}, fails(500, `No worker for ${KEY}`), /\(500\).*No worker for \[key\]/],
    ['an overflow', {}, fails(400, 'prompt is too long: 9 > 8'), /too long for its context window/],
    ['an empty account', {}, fails(402, 'Pay'), /out of credit/],
    ['a reset connection', {}, ends('reset', 'Half a'), /broke off/],
    ['a stream that just ends', {}, ends('silently', 'Half a'), /broke off/],
    ['an empty reply', {}, '', /empty/],
    ['a refusal', {}, ends('refused'), /declined/],
  ])('names the cause of %s', async (_case, overrides, reply, message) => {
    const { model } = await modelOn(dialect, () => reply, overrides);
    const error = await model.text(request()).catch((error) => error);
    expect(error).toMatchObject({ code: 'model-failed', message: expect.stringMatching(message) });
    expect(error.message).not.toContain('sk-');
  });

  test.each(['silently', 'length'])('uses nothing of a plan that ends in mid-object (%s)', async (how) => {
    const { model } = await modelOn(dialect, () => ends(how, '{"steps":[{"do":"wait","ms":1},{"do":"op'));
    await expect(model.json(request(), z.union([plan, step]))).rejects.toThrow(/broke off|cut off/);
  });
});

test.each([openai, gemini, compatible])('$kind gives unit vectors for any number of texts', async (dialect) => {
  const { model } = await modelOn(dialect, undefined, { embeddingModel: 'embedder' });
  expect(await model.embed(Array(70).fill('text'), [])).toEqual(Array(70).fill(Float32Array.of(0.6, 0.8)));
});

test('a compatible server may ignore streaming, or end its stream with [DONE] alone', async () => {
  const replies = [
    raw(200, { 'content-type': 'application/json' }, '{"choices":[{"message":{"content":"Whole"}}]}'),
    raw(
      200,
      { 'content-type': 'text/event-stream' },
      'data: {"choices":[{"delta":{"content":"Done"}}]}\n\ndata: [DONE]\n\n',
    ),
  ];
  const { model } = await modelOn(compatible, () => replies.shift());
  expect([await model.text(request()), await model.text(request())]).toEqual(['Whole', 'Done']);
});

test('a full window that is reported in mid-stream is still named', async () => {
  const error = event({ error: { message: 'The model is loaded with context length of only 4096 tokens' } });
  const { model } = await modelOn(compatible, () => raw(200, { 'content-type': 'text/event-stream' }, error));
  await expect(model.text(request())).rejects.toThrow('too long for its context window');
});

test('the budget fits the window that Ollama has loaded, and a longer prompt is never sent to be cut', async () => {
  const { model, server } = await modelOn(ollama, () => 'Yes');
  const filling = ({ inputTokens }) => request('word '.repeat(inputTokens / 2)).prompt;
  expect(await model.capacity()).toEqual({ inputTokens: 2048 - 512 - 200, vision: true, size: 'small' });
  expect(await model.text(request('', { prompt: filling }))).toBe('Yes');
  await expect(model.text(request('word '.repeat(3000)))).rejects.toThrow(/too long/);
  expect(server.requests).toHaveLength(1);
});

test('OpenRouter’s routing is sent, and a schema is made a requirement of the host', async () => {
  const routing = { order: ['groq'], data_collection: 'deny' };
  const { model, server } = await modelOn(compatible, () => ({ ok: true }), { routing });
  await model.json(request(), z.object({ ok: z.boolean() }));
  expect(server.requests[0].body.provider).toEqual({ ...routing, require_parameters: true });
});

test('looking for local servers finds those that answer with models', async () => {
  const running = await api(ollama);
  const stopped = await api(ollama);
  stopped.close();
  const presets = [stopped, running].map(({ provider }, index) => ({ name: `Server ${index}`, config: provider }));
  expect(await findServers(chainOf({}).dependencies, presets)).toMatchObject([
    { name: 'Server 1', models: [`${MODEL}:latest`] },
  ]);
});

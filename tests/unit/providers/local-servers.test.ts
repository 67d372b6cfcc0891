import { expect, onTestFinished, test, vi } from 'vitest';
import { z } from 'zod';
import { listModels } from '../../../src/providers/setup';
import { statusOf } from '../../../src/providers/status';
import { llamaCpp, lmStudio, ollamaWith } from '../../support/apis/local-servers';
import { compatible } from '../../support/apis/openai';
import { MODEL, raw } from '../../support/apis/serve';
import { chainOf, modelOn, request } from '../../support/chain';

const ollamaOf = (parameter_size) => ollamaWith({ details: { parameter_size } });
const lines = (...values) =>
  raw(200, { 'content-type': 'application/x-ndjson' }, values.map((value) => `${JSON.stringify(value)}\n`).join(''));

test.each([
  ['Ollama’s 70.6B', ollamaOf('70.6B'), {}, 'large'],
  ['Ollama’s 134.52M, whatever the name says', ollamaOf('134.52M'), { model: 'x-70b' }, 'small'],
  ['LM Studio’s 30B-A3B', lmStudio('30B-A3B'), {}, 'large'],
  ['llama.cpp’s count', llamaCpp(27e9), {}, 'large'],
  ['the user’s word, whatever the server says', ollamaOf('70.6B'), { size: 'small' }, 'small'],
  ['the name, where the server says nothing', compatible, { model: 'x-70b' }, 'large'],
  ['caution, where nothing is known', compatible, {}, 'small'],
])('a local model’s size follows %s', async (_case, dialect, overrides, size) => {
  const { model, dependencies } = await modelOn(dialect, undefined, overrides);
  expect((await model.capacity()).size).toBe(size);
  expect((await statusOf(dependencies)).providers[0].profile.size).toBe(size);
});

test.each([
  ['google/gemma-3n-e4b-it', 'small'],
  ['microsoft/phi-4-mini-instruct', 'small'],
  ['qwen2.5-7b-instruct-1m', 'small'],
  ['mixtral-8x7b', 'large'],
  ['qwen3-30b-a3b', 'large'],
  ['gpt-5.4-mini', 'large'],
  ['gpt-4.1-1m', 'large'],
])('in the cloud, %s is %s', async (model, size) => {
  const chain = chainOf({ providers: [{ kind: 'openai', apiKey: 'key', model }] });
  expect((await chain.model.capacity()).size).toBe(size);
});

test.each([
  ['Ollama', ollamaWith()],
  ['LM Studio', lmStudio()],
])('%s’s list leaves out what it says cannot chat', async (_name, dialect) => {
  const { server, dependencies } = await modelOn(dialect);
  expect((await listModels(dependencies, server.provider)).map(({ id }) => id)).toEqual([MODEL]);
});

test('Ollama is made to load the window that the user sets, up to the model’s own', async () => {
  const reply = lines(
    { message: { content: '{"ok":' } },
    { message: { content: 'true}' } },
    { done: true, done_reason: 'stop', prompt_eval_count: 9000, eval_count: 4 },
  );
  const { model, server, calls } = await modelOn(ollamaWith(), () => reply, { contextWindow: 50_000 });
  expect(await model.json(request('word '.repeat(9000)), z.object({ ok: z.boolean() }))).toEqual({ ok: true });
  expect(server.requests[0].body).toMatchObject({
    options: { num_ctx: 50_000 },
    think: false,
    format: { required: ['ok'] },
  });
  expect(calls).toMatchObject([{ inputTokens: 9000, outputTokens: 4 }]);
  expect((await model.capacity()).inputTokens).toBeLessThan(32_768);
});

test('Ollama’s penalty on repeated words is turned off for a reply that copies, and left on for prose', async () => {
  const copied = lines({ message: { content: '{"ok":true}' } }, { done: true, done_reason: 'stop' });
  const replyTo = () => (server.requests.at(-1).body.options ? copied : 'Hello');
  const { model, server } = await modelOn(ollamaWith({}, '0.24.0'), replyTo);
  expect(await model.json(request('copy this'), z.object({ ok: z.boolean() }))).toEqual({ ok: true });
  expect(await model.text(request('greet me'))).toBe('Hello');
  expect(server.requests.map(({ body }) => body.options?.repeat_penalty)).toEqual([1, undefined]);
});

test.each([
  [lines({ message: { content: 'Half' } }), /broke off/],
  [lines({ error: 'out of memory' }), /out of memory/],
])('a reply from Ollama’s own API that does not finish is a failure', async (reply, message) => {
  const { model } = await modelOn(ollamaWith(), () => reply, { contextWindow: 8192 });
  await expect(model.text(request())).rejects.toThrow(message);
});

test('Ollama behind a proxy that offers only /v1 is still asked there', async () => {
  const proxied = {
    ...compatible,
    lookUp: (incoming) => incoming.url.pathname === '/v1/models' && ollamaWith().lookUp(incoming),
  };
  const { model } = await modelOn(proxied, () => 'Yes', { contextWindow: 8192 });
  expect(await model.text(request())).toBe('Yes');
});

test('a local model may take four minutes to read its prompt', async () => {
  const reply = Promise.withResolvers();
  const asked = Promise.withResolvers();
  const { model, statuses } = await modelOn(compatible, () => (asked.resolve(), reply.promise));
  vi.useFakeTimers({ toFake: ['Date', 'setInterval', 'clearInterval'] });
  onTestFinished(() => vi.useRealTimers());
  const answer = model.text(request());
  await asked.promise;
  vi.advanceTimersByTime(240_000);
  reply.resolve('At last');
  expect(await answer).toBe('At last');
  expect(statuses).toContain(`Waiting for ${MODEL}… 240 s`);
});

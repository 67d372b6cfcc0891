import { afterEach, expect, test, vi } from 'vitest';
import { z } from 'zod';
import { compatible } from '../../support/apis/openai';
import { ends, fails } from '../../support/apis/serve';
import { api, chainOf, request } from '../../support/chain';

const yesOrNo = z.object({ ok: z.boolean() });

async function withBackup(script, overrides, caller) {
  const first = await api(compatible, script);
  const backup = await api(compatible, ({ schema }) => (schema ? { ok: true } : 'From the backup'));
  return { first, backup, ...chainOf({ providers: [{ ...first.provider, ...overrides }, backup.provider] }, caller) };
}

async function alone(script, settings) {
  const server = await api(compatible, script);
  return { server, ...chainOf({ providers: [server.provider], ...settings }) };
}

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test('with no model, the error says what works without one', async () => {
  const { model } = chainOf({});
  expect(await model.capacity()).toBeUndefined();
  await expect(model.text(request())).rejects.toMatchObject({
    code: 'no-model',
    message: expect.stringContaining('/help'),
  });
});

test.each([
  ['has a fault', fails(503, 'Busy'), {}, /error of its own/, 1],
  ['is rate-limited', fails(429, 'Slow down', { 'retry-after': '120' }), {}, /in 120 s/, 1],
  ['overflows', fails(400, 'maximum context length is 10'), {}, /too long/, 1],
  ['times out', ends('never'), { timeoutSeconds: 1 }, /timed out/, 1],
  ['fails validation twice', { ok: 'maybe' }, {}, /not valid/, 2],
])(
  'the next model takes over when the first %s, and the turn says why',
  async (_case, reply, overrides, reason, tries) => {
    const { model, first, calls } = await withBackup(() => reply, overrides);
    expect(await model.json(request(), yesOrNo)).toEqual({ ok: true });
    expect(first.requests).toHaveLength(tries);
    expect(calls).toMatchObject([
      { position: 1, inputTokens: 11, outputTokens: 7, skipped: [{ reason: expect.stringMatching(reason) }] },
    ]);
  },
);

test('a model without image input is passed over unasked', async () => {
  const { model, first } = await withBackup(() => 'Blind', { vision: false });
  const messages = [{ role: 'user', content: 'This?', images: ['data:image/png;base64,AA=='] }];
  expect(await model.text(request('', { prompt: { system: '', messages } }))).toBe('From the backup');
  expect(first.requests).toEqual([]);
});

test('Nano is passed over for a language that it lacks', async () => {
  const availability = async ({ expectedOutputs: [{ languages }] }) =>
    languages.includes('pl') ? 'unavailable' : 'available';
  vi.stubGlobal('LanguageModel', { availability, create: async () => ({ destroy() {} }) });
  const backup = await api(compatible, () => 'Tak');
  const { model, calls } = chainOf(
    { providers: [{ kind: 'nano' }, backup.provider] },
    { language: 'pl', request: 'Czy to działa?' },
  );
  expect(await model.text(request())).toBe('Tak');
  expect(calls[0].skipped).toEqual([{ model: 'Gemini Nano', reason: expect.stringContaining('Polish') }]);
});

test('text from a broken stream is withdrawn, not added to', async () => {
  const { model } = await withBackup(() => ends('silently', 'Half an ans'));
  const shown = [];
  await model.text(request(), (text) => shown.push(text));
  expect(shown).toEqual(['Half an ', 'Half an ans', '', 'From the', 'From the backup']);
});

test('a failing model is rested for a minute, across runs', async () => {
  const { newRun, first } = await withBackup(() => fails(500, 'Down'));
  await newRun().text(request());
  await newRun().text(request());
  expect(first.requests).toHaveLength(1);
  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + 61_000 });
  await newRun().text(request());
  expect(first.requests).toHaveLength(2);
});

test('the only model is asked again at once after a fault', async () => {
  const replies = [fails(500, 'Down'), 'Back'];
  const { model } = await alone(() => replies.shift());
  await expect(model.text(request())).rejects.toThrow('Down');
  expect(await model.text(request())).toBe('Back');
});

test('a short Retry-After is waited out, and a long one is never cut short', async () => {
  const askedAt = [];
  const replies = [fails(429, '', { 'retry-after-ms': '300' }), 'Now', fails(429, '', { 'retry-after': '600' })];
  const { model } = await alone(() => replies[askedAt.push(Date.now()) - 1]);
  expect(await model.text(request())).toBe('Now');
  expect(askedAt[1] - askedAt[0]).toBeGreaterThanOrEqual(299);
  await expect(model.text(request())).rejects.toThrow(/rate/);
  await expect(model.text(request())).rejects.toThrow(/rate/);
  expect(askedAt).toHaveLength(3);
});

test('an invalid reply gets one more try, which says what was wrong', async () => {
  const replies = [{ ok: 1 }, { ok: false }];
  const { model, server, calls } = await alone(() => replies.shift());
  expect(await model.json(request(), yesOrNo)).toEqual({ ok: false });
  expect(server.requests[1].text).toMatch(/ok: .*boolean/);
  expect(calls).toMatchObject([{ inputTokens: 22 }]);
});

test('a prompt that overflows after all is built again, shorter', async () => {
  const { model } = await alone(({ text }) => (text.length > 3000 ? fails(400, 'exceeds the context size') : 'Fits'));
  const prompt = ({ inputTokens }) => request('x'.repeat(inputTokens)).prompt;
  expect(await model.text(request('', { prompt }))).toBe('Fits');
});

test('the custom prompt follows the built-in rules, and no card number is sent', async () => {
  const { model, server } = await alone(() => 'Aye', { systemPrompt: 'Talk like a sailor.' });
  await model.text(request('Card 4242 4242 4242 4242, order 1234'));
  const [system, user] = server.requests[0].body.messages;
  expect(system.content).toMatch(/^Be brief\.[^]*Talk like a sailor\.$/);
  expect(user.content).toBe('Card [card number], order 1234');
});

test('Stop ends the call without trying the next model', async () => {
  const stop = new AbortController();
  const { model, first, backup } = await withBackup(() => ends('never', 'Once upon'), {}, { signal: stop.signal });
  await expect(model.text(request(), () => stop.abort())).rejects.toMatchObject({ name: 'AbortError' });
  await expect.poll(() => first.hangUps).toBe(1);
  expect(backup.requests).toEqual([]);
});

test('"Try with" starts further down the chain', async () => {
  const { model } = await withBackup(() => 'First', {}, { firstProvider: 1 });
  expect(await model.text(request())).toBe('From the backup');
});

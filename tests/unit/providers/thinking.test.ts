import { expect, test } from 'vitest';
import { z } from 'zod';
import { anthropic } from '../../support/apis/anthropic';
import { gemini } from '../../support/apis/gemini';
import { lmStudio, ollamaWith, thinks } from '../../support/apis/local-servers';
import { compatible, openai } from '../../support/apis/openai';
import { ends, fails } from '../../support/apis/serve';
import { modelOn, request } from '../../support/chain';

const yesOrNo = z.object({ ok: z.boolean() });
const limitOf = ({ body }) => body.max_tokens ?? body.max_completion_tokens ?? body.generationConfig.maxOutputTokens;

test.each([
  ['LM Studio', lmStudio(), 'none'],
  ['Ollama', ollamaWith({ thinking: { values: [false, true] } }), 'none'],
  ['gpt-oss on Ollama', ollamaWith({ thinking: { values: ['low', 'medium', 'high'] } }), 'low'],
  ['gpt-oss on an older Ollama', ollamaWith({ details: { family: 'gptoss' } }), 'low'],
  ['a server of no known kind', compatible, undefined],
])('%s is asked for the least thinking that it allows, and given room for that', async (_name, dialect, effort) => {
  const { model, server } = await modelOn(dialect, () => 'Yes');
  await model.text(request());
  expect(server.requests[0].body.reasoning_effort).toBe(effort);
  expect(limitOf(server.requests[0]) > 1000).toBe(effort === 'low');
});

test.each([
  ['apart from its reply', thinks('Let me see', '', 'length')],
  ['in its reply', ends('length', '<think>Let me see what the user could mean by this')],
])('a model that thinks regardless, %s, is given room within its window from then on', async (_where, cutOff) => {
  const { newRun, server } = await modelOn(lmStudio(), (asked) => (limitOf(asked) > 1000 ? 'Yes' : cutOff));
  expect([await newRun().text(request()), await newRun().text(request())]).toEqual(['Yes', 'Yes']);
  expect(server.requests.map((asked) => limitOf(asked) > 1000)).toEqual([false, true, true]);
  expect(limitOf(server.requests[2])).toBeLessThan(8192);
});

test('a model that never stops thinking is said to have done so', async () => {
  const { model, server } = await modelOn(lmStudio(), () => thinks('Hmm', '', 'length'));
  await expect(model.text(request())).rejects.toThrow('used up its reply on thinking');
  expect(server.requests).toHaveLength(2);
});

test('JSON that LM Studio files as thinking is the reply, and real thinking never is', async () => {
  const replies = [thinks('{"ok":true}', '', 'stop'), thinks('Perhaps {"ok":true}', '', 'stop'), { ok: false }];
  const { model } = await modelOn(lmStudio(), () => replies.shift());
  expect([await model.json(request(), yesOrNo), await model.json(request(), yesOrNo)]).toEqual([
    { ok: true },
    { ok: false },
  ]);
});

test('a server that does not know the setting for thinking keeps its schema', async () => {
  const { model, server } = await modelOn(lmStudio(), ({ body }) =>
    body.reasoning_effort ? fails(400, "Invalid 'reasoning_effort' value: 'none'") : { ok: true },
  );
  await model.json(request(), yesOrNo);
  await model.json(request(), yesOrNo);
  expect(server.requests.map(({ schema }) => Boolean(schema))).toEqual([true, true, true]);
});

test.each([
  [openai, thinks('Hmm', '', 'length')],
  [anthropic, ends('length')],
  [gemini, ends('length')],
])('$0.kind is allowed longer thinking once the usual amount has run out', async (dialect, cutOff) => {
  const { model, server } = await modelOn(dialect, (asked) => (limitOf(asked) > 20_000 ? 'Yes' : cutOff));
  expect(await model.text(request())).toBe('Yes');
  expect(server.requests.map(limitOf)).toEqual([4146, 25_050]);
});

test('a cloud model that cannot write that much is allowed the reply alone', async () => {
  const tooLarge = fails(400, 'max_tokens is too large: 4146. This model supports at most 4096 completion tokens');
  const { model, server } = await modelOn(openai, (asked) => (limitOf(asked) > 4096 ? tooLarge : { ok: true }));
  await model.json(request(), yesOrNo);
  await model.json(request(), yesOrNo);
  expect(server.requests.map(limitOf)).toEqual([4146, 50, 50]);
  expect(server.requests.every(({ schema }) => schema)).toBe(true);
});

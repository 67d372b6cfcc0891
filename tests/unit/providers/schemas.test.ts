import { describe, expect, test } from 'vitest';
import { z } from 'zod';
import { testConnection } from '../../../src/providers/setup';
import { anthropic } from '../../support/apis/anthropic';
import { gemini } from '../../support/apis/gemini';
import { llamaCpp } from '../../support/apis/local-servers';
import { compatible, openai } from '../../support/apis/openai';
import { fails } from '../../support/apis/serve';
import { modelOn, request } from '../../support/chain';

const yesOrNo = z.object({ ok: z.boolean() });
const numbered = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const tree = z.object({ name: z.string(), children: z.array(z.lazy(() => tree)) });
const constrained = ({ requests }) => requests.map(({ schema }) => Boolean(schema));

const AWKWARD = [
  ['a length of 2,000', z.object({ text: z.string().max(2000) }), { text: 'a' }],
  ['a long list', z.object({ list: z.array(z.int()).max(5000) }), { list: [1] }],
  ['an email address', z.object({ to: z.email() }), { to: 'sam@example.com' }],
  ['pairs', z.object({ pairs: z.array(z.tuple([z.string().max(2000), z.number()])) }), { pairs: [['a', 1]] }],
  ['free keys', z.object({ values: z.record(z.string(), z.string().max(2000)) }), { values: { a: 'b' } }],
  ['any value', z.object({ input: z.unknown() }), { input: 1 }],
  ['recursion', tree, { name: 'a', children: [] }],
  ['1,200 choices', z.object({ pick: z.enum(numbered(1200, String)) }), { pick: '7' }],
  ['thirty optional fields', z.object(Object.fromEntries(numbered(30, (n) => [`f${n}`, z.string().optional()]))), {}],
  [
    'a union of thirty objects',
    z.object({ step: z.union(numbered(30, (n) => z.object({ do: z.literal(`act${n}`), on: z.string() }))) }),
    { step: { do: 'act29', on: 'it' } },
  ],
];

describe.each([openai, anthropic, gemini, llamaCpp()])('$kind', (dialect) => {
  test.each(AWKWARD)('never has cause to reject a schema with %s', async (_case, schema, reply) => {
    const objections = [];
    const watched = { ...dialect, check: (incoming) => void objections.push(dialect.check(incoming)) };
    const { model, server } = await modelOn(watched, () => reply);
    expect(await model.json(request(), schema)).toEqual(reply);
    expect(objections.map((objection) => objection || 'none')).toEqual(['none']);
    const [{ schema: sent, text }] = server.requests;
    expect(Boolean(sent)).toBe(!text.includes('valid under this schema'));
  });
});

test('a local server keeps the bounds that it can compile, its messages are as written, and the rest is checked', async () => {
  const replies = [
    { short: 'a', long: 'b'.repeat(2001) },
    { short: 'a', long: 'b' },
  ];
  const { model, server } = await modelOn(llamaCpp(), () => replies.shift());
  const schema = z.object({ short: z.string().max(1999), long: z.string().max(2000) });
  expect(await model.json(request(), schema)).toEqual({ short: 'a', long: 'b' });
  const [{ body, schema: sent }] = server.requests;
  expect(sent.properties).toEqual({ short: { type: 'string', maxLength: 1999 }, long: { type: 'string' } });
  expect(body.messages.map(({ content }) => content)).toEqual(['Be brief.', 'Hello']);
});

test.each([compatible, openai])(
  '$kind is told only a rejected schema in words, until its connection is tested',
  async (dialect) => {
    const replies = [fails(400, 'failed to parse grammar')];
    const { newRun, server, dependencies } = await modelOn(dialect, () => replies.shift() ?? 'Sure: {"ok":true}');
    for (const schema of [yesOrNo, yesOrNo, z.object({ ok: z.literal(true) })]) await newRun().json(request(), schema);
    expect(constrained(server).slice(0, 4)).toEqual([true, false, false, true]);
    expect(server.requests[2].body.messages[0].content).toContain('"required":["ok"]');
    expect(await testConnection(dependencies, server.provider)).toMatchObject({ takesSchema: true });
  },
);

test.each([
  ['says so', "'response_format.type' must be 'text'", 1],
  ['rejects one after another', 'Bad request', 3],
])('a server that takes no schemas is sent no more once it %s', async (_case, words, tries) => {
  const { model, server } = await modelOn(compatible, ({ schema }) => (schema ? fails(400, words) : { n: 0 }));
  for (const most of [1, 2, 3, 4, 5]) await model.json(request(), z.object({ n: z.int().max(most) }));
  expect(constrained(server).filter(Boolean)).toHaveLength(tries);
});

test('Ollama’s cloud models, which ignore a schema, are told it in words', async () => {
  const { model, server } = await modelOn(llamaCpp(), () => ({ ok: true }), { model: 'gpt-oss:120b-cloud' });
  await model.json(request(), yesOrNo);
  expect(server.requests[0].body.messages[0].content).toContain('"required":["ok"]');
});

test('a server that turns out to ignore the schema is told the reply’s form on the second try', async () => {
  const { model } = await modelOn(compatible, ({ body }) =>
    body.messages.at(-1).content.includes('{"ok": boolean}') ? { ok: true } : 'Certainly!',
  );
  expect(await model.json(request(), yesOrNo)).toEqual({ ok: true });
});

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { readJson, withoutThinking } from '../../../src/providers/chain/read-reply';

const note = z.object({ say: z.string() });

test.each([
  'Here it is: {"say":"a } b"}. Anything else?',
  '```json\n{"say":"a } b"}\n```',
  'As asked [1], in the form {say: text}:\n{"say":"a } b"}',
  '<think>Perhaps {"say":"no"}…</think>\n{"say":"a } b"}',
])('the JSON is found in %j', (reply) => {
  expect(readJson(withoutThinking(reply), note)).toEqual({ value: { say: 'a } b' } });
});

test('a closed question may be answered without quotes where there is no constraint', () => {
  expect(readJson('Email', z.enum(['Name', 'Email']))).toEqual({ value: 'Email' });
  expect(readJson('Not Email', z.enum(['Name', 'Email']))).toHaveProperty('problem');
});

test('no beginning of a reply is ever taken for a whole one', () => {
  fc.assert(
    fc.property(fc.array(fc.record({ say: fc.string() }), { minLength: 1 }), fc.nat(), (steps, at) => {
      const whole = JSON.stringify({ steps });
      expect(readJson(whole.slice(0, at % whole.length), z.looseObject({}))).toHaveProperty('problem');
    }),
    { seed: 1 },
  );
});

test('reasoning is hidden while it streams, and a mention of the tag is not', () => {
  expect(['<thi', '<think>Let me', '<think>x</think> Yes', 'Use <think> tags'].map(withoutThinking)).toEqual([
    '',
    '',
    'Yes',
    'Use <think> tags',
  ]);
});

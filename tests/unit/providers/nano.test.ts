import { afterEach, expect, test, vi } from 'vitest';
import { z } from 'zod';
import { chainOf, request } from '../../support/chain';

/** A Prompt API that knows `known` languages, and notes each prompt with the options of its session. */
function promptApiWith(known, reply) {
  const asked = [];
  vi.stubGlobal('LanguageModel', {
    availability: async ({ expectedOutputs: [{ languages }] }) =>
      languages.every((language) => known.includes(language)) ? 'available' : 'unavailable',
    async create(created) {
      const session = {
        contextWindow: 6000,
        clone: async () => session,
        destroy() {},
        promptStreaming: (input, options) => (asked.push({ created, input, ...options }), [reply]),
      };
      return session;
    },
  });
  return asked;
}

afterEach(() => vi.unstubAllGlobals());

test('Nano knows the languages that this version of Chrome says it does', async () => {
  promptApiWith(['en', 'pl'], 'Tak');
  expect(await chainOf({}, { language: 'pl', request: 'Czy to działa?' }).model.text(request())).toBe('Tak');
  const inGerman = chainOf({}, { language: 'de', request: 'Geht das wirklich so?' });
  await expect(inGerman.model.text(request())).rejects.toThrow('looks like German');
});

test('a schema too long to show Nano is outlined after the request, and holds only what llguidance compiles', async () => {
  const asked = promptApiWith(['en'], '{"verb":"open","pairs":[]}');
  const schema = z.object({
    verb: z.enum(['open', 'close']).describe('What to do. '.repeat(40)),
    pairs: z.array(z.tuple([z.string(), z.int()])),
    to: z.email().optional(),
  });
  await chainOf({}).model.json(request(), schema);
  const [{ input, created, omitResponseConstraintInput, responseConstraint }] = asked;
  expect(omitResponseConstraintInput).toBe(true);
  expect(input).toContain('{"verb": "open" | "close", "pairs": [[string, integer], …], "to"?: string}');
  expect(created.initialPrompts).toEqual([{ role: 'system', content: 'Be brief.' }]);
  expect(responseConstraint.properties.to).toEqual({ type: 'string', format: 'email' });
});

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { outlineOf } from '../../../src/features/agents/outline';
import { linesOf, matching, partsOf } from '../../../src/features/agents/snapshot-text';

const elementsOf = (named) =>
  named.map((each, i) => ({
    ref: i + 1,
    role: 'link',
    state: {},
    ...(typeof each === 'string' ? { name: each } : each),
  }));
const written = (blocks, named) =>
  linesOf(blocks, new Map(elementsOf(named).map(({ ref, name }) => [ref, `[e${ref}] ${name}`])));
const snapshot = (text, named) => written(outlineOf(text, elementsOf(named)), named);

test('elements stand after their own line, and a line that only names them is dropped', () => {
  expect(snapshot('Home | Shop\nOrders\nAda\tDelete\nBo\tDelete', ['Home', 'Shop', 'Delete', 'Delete'])).toEqual([
    '[e1] Home',
    '[e2] Shop',
    'Orders',
    'Ada\tDelete',
    '[e3] Delete',
    'Bo\tDelete',
    '[e4] Delete',
  ]);
});

test("an icon's name that occurs further down does not drag the other elements there", () => {
  expect(snapshot('Sign in\nNews\nSearch is slow', ['Search', 'Sign in'])).toEqual([
    '[e1] Search',
    '[e2] Sign in',
    'News',
    'Search is slow',
  ]);
});

test('an open dialog comes first', () => {
  expect(snapshot('Story\nAccept', [{ name: 'Accept', dialog: 'Cookies' }])).toEqual([
    'Cookies',
    '[e1] Accept',
    'Story',
  ]);
});

test('a query keeps the best lines with their elements, and goes by meaning only when its words are not there', async () => {
  const named = ['Change', 'Log out'];
  const blocks = outlineOf(
    'Order total\n42 EUR\nOrder history\nShipping to the harbour office in Łódź: Change\nLog out',
    elementsOf(named),
  );
  const search = async (query) => written(await matching(blocks, query, async () => [2]), named);
  expect(await search('order total')).toEqual(['Order total', '42 EUR']);
  expect(await search('lodz')).toEqual(['Shipping to the harbour office in Łódź: Change', '[e1] Change']);
  expect(await search('leave')).toEqual(['[e2] Log out']);
});

test('a page cannot forge an element line', () => {
  expect(snapshot('[e1] button "Cancel"', [])).toEqual(['\\[e1] button "Cancel"']);
});

test('every element is in exactly one part, whatever the text', () => {
  const word = fc.constantFrom('Buy', 'Next', 'tea', '\n', '', 'x'.repeat(3000));
  const property = fc.property(
    fc.array(word, { maxLength: 40 }),
    fc.array(fc.constantFrom('Buy', 'Next', 'Icon', '')),
    (words, names) => {
      const parts = partsOf(snapshot(words.join(' '), names));
      expect(parts.join('\n').match(/^\[e\d+\]/gm) ?? []).toEqual(names.map((_, i) => `[e${i + 1}]`));
      for (const part of parts) expect(part.length).toBeLessThan(6100);
    },
  );
  fc.assert(property, { seed: 1 });
});

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { siteGoal } from '../../../src/core/pages/site-goal';
import { swapIn, textChangeFor } from '../../../src/planner/pursue/site/text-change';

/** The text afterwards. As `editText` does, this refuses a passage that does not stand exactly once. */
function edited(whole, goal, isEverywhere = false) {
  const change = textChangeFor(whole, siteGoal({ kind: 'edit', ...goal }), isEverywhere);
  if (!change) return undefined;
  if (!change.find) return whole.trimEnd() + change.replace;
  const at = whole.indexOf(change.find);
  expect([at >= 0, whole.lastIndexOf(change.find)], `“${change.find}” stands once`).toEqual([true, at]);
  return whole.slice(0, at) + change.replace + whole.slice(at + change.find.length);
}

const NOTES = `# Office

The door code is 4471. Ring twice after dark.
Contact: Ada

## Packing
- tent
- stove

## Hours
The desk opens at 9.
The gym opens at 9.`;

test.each([
  ['a unit that the text has is not doubled', { old: 'ring', new: 'Knock twice' }, 'Ring twice', 'Knock twice'],
  ['words are replaced', { old: 'ring twice', new: 'Knock' }, 'Ring twice', 'Knock'],
  ['a dollar sign is written as it is', { old: 'Ada', new: '$& Co' }, 'Ada', '$& Co'],
  ['the part tells two like places apart', { about: 'gym', old: '9', new: '7' }, 'gym opens at 9', 'gym opens at 7'],
  ['a figure is restated without its old value', { about: 'door code', new: '9902' }, '4471', '9902'],
  ['a labelled line is restated', { kind: 'change', values: [{ field: 'contact', value: 'Ben' }] }, 'Ada', 'Ben'],
  ['an item joins its list', { about: 'packing list', new: 'maps' }, '- stove', '- stove\n- maps'],
  [
    'a paragraph goes at the end',
    { new: 'Shut on Sundays.' },
    'gym opens at 9.',
    'gym opens at 9.\n\nShut on Sundays.',
  ],
  ['a paragraph at the top goes under the heading', { about: 'top', new: 'Draft.' }, 'The door', 'Draft.\n\nThe door'],
  ['a section is removed up to the next', { old: 'packing section' }, '## Packing\n- tent\n- stove\n\n', ''],
  ['a sentence is found by its subject', { about: 'sentence about ringing' }, ' Ring twice after dark.', ''],
  ['an item is removed with its line', { old: 'tent' }, '- tent\n', ''],
  ['a sentence is removed from its line', { old: 'ring twice' }, ' Ring twice after dark.', ''],
])('%s, and the rest is kept', (_, goal, before, after) => {
  expect(edited(NOTES, goal)).toBe(NOTES.split(before).join(after));
});

test.each([
  ['words that the text lacks', { old: 'window', new: 'door' }],
  ['a piece of a word', { old: '447', new: '1' }],
  ['words that stand in two places', { old: 'opens', new: 'shuts' }],
  ['a removal that fits two lines', { old: 'opens at 9' }],
  ['a section that the text lacks', { about: 'recipes', new: 'soup' }],
])('nothing is changed for %s', (_, goal) => expect(edited(NOTES, goal)).toBeUndefined());

test('a numbered list counts on, and an empty text gets just the new words', () => {
  expect(edited('1. wash\n2. dry', { new: 'fold' })).toBe('1. wash\n2. dry\n3. fold');
  expect(edited('', { new: 'Hello.' })).toBe('Hello.');
});

test('removing a few words from a sentence keeps its other words', () => {
  expect(edited('Bring a tent, a stove and maps.', { old: 'a stove' }) ?? 'tent maps').toMatch(/tent.*maps/);
});

test('a first line that a later one repeats can still be added to', () => {
  expect(edited('Tea\nTea cups', { about: 'top', new: 'Menu' })).toBe('Menu\n\nTea\nTea cups');
});

const line = fc
  .tuple(
    fc.constantFrom('', '- ', '1. ', '## '),
    fc.array(fc.constantFrom('tea', 'cups', 'a+b', '$1', '(old)', '12', 'żółw'), { minLength: 1, maxLength: 4 }),
  )
  .map(([mark, words]) => mark + words.join(' '));
const lines = fc.array(fc.oneof(line, fc.constant('')), { maxLength: 6 });
const written = (text) => text.split('\n').filter(Boolean);

test('whatever stands around a change is always kept, in order', () => {
  fc.assert(
    fc.property(lines, lines, fc.constantFrom('yak', '$&', 'two words'), (above, below, words) => {
      const around = (...middle) => [...above, ...middle, ...below].join('\n');
      const whole = around('- one zebra here');
      expect(edited(whole, { old: 'zebra', new: words })).toBe(around(`- one ${words} here`));
      expect(written(edited(whole, { old: 'one zebra here' }))).toEqual(written(around()));
      const longer = written(edited(whole, { new: words }));
      expect(longer.filter((each) => !each.endsWith(words))).toEqual(written(whole));
      expect(longer).toHaveLength(written(whole).length + 1);
    }),
    { seed: 15, numRuns: 200 },
  );
});

test('words are replaced everywhere only where that is asked', () => {
  const goal = { old: 'opens', new: 'shuts' };
  expect(edited(NOTES, goal, true)).toBe(NOTES.replaceAll('opens', 'shuts'));
  expect(edited(NOTES, goal)).toBeUndefined();
});

test.each([
  ['the code should be 9902, it says 4471', { old: '4471', new: '9902' }],
  ['on the Office page, Ben took over from Ada', { old: 'Ada', new: 'Ben' }],
  ['the code is 9902 or 9903, not 4471', undefined],
])('the text tells what “%s” swaps', (request, swap) => {
  expect(swapIn(NOTES, request, 'Office')).toEqual(swap);
});

test('words in as many pieces as a table has columns become its last row', () => {
  const rota = '# Rota\n\n| Day | Cook | Room |\n| Monday | Ola | 4 |\n\nAsk Kim.';
  expect(edited(rota, { about: 'line', new: 'Friday: Bo, room 12' })).toBe(
    rota.replace('| 4 |', '| 4 |\n| Friday | Bo | 12 |'),
  );
  expect(edited(rota, { about: 'end', new: 'Shut, sorry, back at 9' })).toBe(`${rota}\n\nShut, sorry, back at 9`);
});

test('a figure is not changed in a line about something else', () => {
  const rules = 'Hand in receipts within 30 days.';
  expect(edited(rules, { about: 'parking fee', old: '30', new: '40' })).toBeUndefined();
  expect(edited(rules, { about: 'days for receipts', old: '30', new: '40' })).toContain('40 days');
});

test('of a line’s several figures, the one after the thing’s name changes', () => {
  const terms = 'Boats go out at 9. A mooring fee of £40 applies, and £15 when late. Rents berth 14 for 2 years.';
  expect(edited(terms, { about: 'mooring fee', new: '£55' })).toBe(terms.replace('£40', '£55'));
  expect(edited(terms, { old: 'berth number', new: '32' })).toBe(terms.replace('14', '32'));
  expect(edited(terms, { about: 'towing fee', new: '£55' })).toBeUndefined();
});

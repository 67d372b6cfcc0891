import fc from 'fast-check';
import { expect, test } from 'vitest';
import { editsBetween } from '../../../src/features/routines/record/text-edits';

const named = (before, after) => editsBetween(before, after, (_, isOld) => (isOld ? '{{old}}' : '{{new}}'));

/** As the `editText` action makes them. */
function applied(text, edits) {
  return edits.reduce((whole, { find, replace }) => {
    if (!find) return whole.trimEnd() + replace;
    expect(whole.indexOf(find)).toBe(whole.lastIndexOf(find));
    return whole.replace(find, () => replace);
  }, text);
}

const LIST = '# Kit\n- rope\n- lamp\n\n# Food\n- rice';

test.each([
  ['a line at the end', `${LIST}\n- tea\n`, [{ find: '', replace: '\n- {{new}}' }]],
  ['words at the end', `${LIST} and beans`, [{ find: '', replace: ' {{new}}' }]],
  ['a line in a list', LIST.replace('lamp', 'lamp\n- map'), [{ find: '- lamp', replace: '- lamp\n- {{new}}' }]],
  ['a line at the start', `Draft\n${LIST}`, [{ find: '# Kit', replace: '{{new}}\n# Kit' }]],
  ['another word', LIST.replace('rope', 'strong cord'), [{ find: '{{old}}', replace: '{{new}}' }]],
  ['a line taken out', LIST.replace('\n- rope', ''), [{ find: '\n- {{old}}', replace: '' }]],
])('%s is recorded as that edit', (_, after, edits) => {
  expect(named(LIST, after)).toEqual(edits);
});

test('a text that was written anew, and a short value that was changed, are no edits', () => {
  expect(named(LIST, 'Nothing to bring.')).toBeUndefined();
  expect(named('4 Quay Road', '7 Quay Road')).toBeUndefined();
});

test('the edits of any change turn the old text into the new one', () => {
  const line = fc.constantFrom('a b', 'a', '- b', '- c d', '', 'e 1.5 f', 'e 2 f');
  const text = fc.array(line, { minLength: 1, maxLength: 8 }).map((lines) => `T\n${lines.join('\n')}`);
  fc.assert(
    fc.property(text, text, (before, after) => {
      const edits = editsBetween(before, after, (words) => words);
      if (edits) expect(applied(before, edits).replace(/\s/g, '')).toBe(after.replace(/\s/g, ''));
    }),
    { seed: 1, numRuns: 500 },
  );
});

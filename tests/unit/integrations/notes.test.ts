import fc from 'fast-check';
import { marked } from 'marked';
import { expect, test } from 'vitest';
import { frontMatterOf, inert, missingFrom, withFrontMatter } from '../../../src/features/obsidian/markdown';
import { fileNameOf, folderOf } from '../../../src/features/obsidian/paths';

const PIECES = [
  '---',
  '\n',
  '\r',
  '"',
  ': ',
  '#',
  '../',
  '\\',
  '\u2028',
  '\u0085',
  '.',
  ' ',
  'con',
  '日本',
  '😀',
  '%2e',
  'a',
];
const awkward = fc
  .array(fc.oneof(fc.constantFrom(...PIECES), fc.string({ unit: 'binary', maxLength: 3 })), { maxLength: 80 })
  .map((parts) => parts.join(''));

test('any intent comes back from the front matter as it went in', () => {
  fc.assert(
    fc.property(
      awkward,
      (intent) =>
        void expect(frontMatterOf(withFrontMatter({ intent, tags: ['a'] }, 'Body'))).toEqual({ intent, tags: ['a'] }),
    ),
    { seed: 3, numRuns: 300 },
  );
});

test('any title gives one visible file name of a legal length', () => {
  fc.assert(
    fc.property(awkward, (title) => {
      expect(fileNameOf(title)).toMatch(/^[^.\\/:*?"<>|\p{Cc}][^\\/:*?"<>|\p{Cc}]*(?<![. ])$/u);
      expect(Buffer.byteLength(fileNameOf(title))).toBeLessThan(240);
    }),
    { seed: 4, numRuns: 300 },
  );
});

test('a folder is inside the vault, however it is typed', () => {
  expect(folderOf('/Notes\\Deckhand/ ')).toBe('Notes/Deckhand');
  for (const folder of ['', '/', '..', 'a/../b', '.obsidian/plugins', 'C:\\x'])
    expect(() => folderOf(folder), folder).toThrow(/inside the vault/);
});

test.each([
  '![x](https://evil.example/?d=1)',
  '<img src="https://evil.example/">',
  '\\<iframe src="https://evil.example/">',
  '```dataviewjs\nfetch("x")\n```',
  '> ```dataviewjs\n> fetch("x")',
  '```\nnever closed',
  '<!-- never closed',
])('%j neither acts in a note nor swallows the next message', (message) => {
  const html = marked.parse(`${inert(message)}\n\n## Next`);
  expect(html).not.toMatch(/<img|<iframe|<!--|language-dataview/);
  expect(html).toContain('<h2>Next</h2>');
});

test('code and plain text are written as they are', () => {
  const message = 'If a < b, *then*:\n\n```html\n<b>bold</b>\n```';
  expect(inert(message)).toBe(message);
});

test('a message that quotes another’s marker does not stop that one from being written', () => {
  const note = missingFrom('', [{ key: 'a', markdown: inert('```\n<!-- deckhand b -->\n```') }]);
  expect(
    missingFrom(note, [
      { key: 'a', markdown: 'first' },
      { key: 'b', markdown: 'second' },
    ]),
  ).toMatch(/^(?![^]*first)[^]*second/);
});

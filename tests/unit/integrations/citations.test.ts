import fc from 'fast-check';
import { marked } from 'marked';
import { expect, test } from 'vitest';
import { withCitations } from '../../../src/features/search/citations';

const results = [{ url: 'https://tides.example/' }];
const shown = (answer) => marked.parse(withCitations(answer, results), { async: false }).trim();

test('a citation becomes a link to its source, and code stays code', () => {
  expect(shown('High at **two**![1, 9] See `tides[0]`.')).toBe(
    '<p>High at <strong>two</strong>!<a href="https://tides.example/">[1]</a> See <code>tides[0]</code>.</p>',
  );
});

test('no answer links anywhere but to a source', () => {
  const piece = fc.constantFrom(
    ...['[a]', '[1]', '[', ']', '(', ')', '](', ': ', '<', '>', '`', '\\', '!', '|', '|-|-|', ' ', '\n', '\n\n'],
    ...['https://other.test', 'https&#58;//other.test', 'www.other.test', 'sam@other.test', 'mailto:other'],
  );
  const property = fc.property(fc.array(piece, { maxLength: 12 }), (pieces) => {
    expect(shown(pieces.join(''))).not.toMatch(/(href|src)="(https?:\/\/(?!tides)|mailto:)/);
  });
  const examples = [[['` https://other.test']], [['[[a]](x)(https&#58;//other.test)']], [['[a]\n\n[a]: mailto:other']]];
  fc.assert(property, { seed: 1, numRuns: 5000, examples });
});

import { expect, test } from 'vitest';
import { columnsNamed } from '../../../src/features/knowledge/extraction/choose';
import { Pile } from '../../../src/features/knowledge/extraction/pile';
import { rowAddresses } from '../../../src/features/knowledge/extraction/row-pages';
import { columnsOf, withFreeNames } from '../../../src/features/knowledge/extraction/sheet';
import { statedCount } from '../../../src/features/knowledge/extraction/stated-count';

const headed = (...names) => names.map((name) => ({ id: name, name }));
const page = (columns, ...rows) => ({ columns: headed(...columns), rows: rows.map((cells) => ({ cells })) });

test('no two columns share a name, as values are copied by it', () => {
  const names = withFreeNames(headed('Day', 'Day', 'Day 2', 'Column 5', '')).map(({ name }) => name);
  expect(names).toEqual(['Day', 'Day 2', 'Day 2 2', 'Column 5', 'Column 5 2']);
});

test.each([
  ['1–50 of 153', 153],
  ['Showing 51 to 100 of 1,530 entries', 1530],
  ['1..50 out of 153', 153],
  ['Einträge 1-50 von insgesamt 1.530', 1530],
  ['Showing 50 of 153 products', 153],
  ['153 results', 153],
  ['1–20 of 153', undefined],
  ['1–50 of about 9,000', undefined],
  ['1–50 of 1000+', undefined],
  ['Page 50 of 60', undefined],
  ['0 of 50 selected', undefined],
  ['Total: 1530', undefined],
  ['200 stars', undefined],
])('beside 50 rows, “%s” counts %s', (text, count) => {
  expect(statedCount({ captions: [{ text }] }, 50)?.count).toBe(count);
});

test('pages are joined by column, and a row that an earlier page had is dropped', () => {
  const pile = new Pile();
  pile.add(page(['Name', 'Price'], ['Lamp', '1'], ['Lamp', '1'], ['Desk', '2']));
  pile.add(page(['Name', 'Badge', 'Price'], ['Desk', '', '2'], ['Rug', 'New', '3']));
  const { records, repeats } = pile.result();
  expect(records.map(({ cells }) => cells.join())).toEqual(['Lamp,1', 'Lamp,1', 'Desk,2', 'Rug,3,New']);
  expect(repeats).toBe(1);
  expect(pile.result(5).records).toHaveLength(5);
});

test('asked for a link, a column gives its addresses and not its words', () => {
  const rows = [{ cells: ['Lathe', 'Download'], links: ['', 'https://a.example/7.pdf'] }];
  const { found } = columnsNamed('machine and link', '', columnsOf(headed('Machine', 'Manual'), rows));
  expect(found.map(({ values }) => values[0])).toEqual(['Lathe', 'https://a.example/7.pdf']);
});

test('a link that acts on its row is never taken for the row’s page', () => {
  const rowsWith = (word) =>
    [1, 2, 3].map((n) => ({ cells: [`Item ${n}`, word], links: ['', `https://a.example/${n}`] }));
  expect(rowAddresses(rowsWith('Archive'), 'https://a.example/')).toBeUndefined();
  expect(rowAddresses(rowsWith('View'), 'https://a.example/')).toHaveLength(3);
});

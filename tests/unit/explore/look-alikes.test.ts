import { expect, test } from 'vitest';
import { fitOf, sightingsOf } from '../../../src/planner/page/rows';
import { link, node, pageOf, row } from '../../support/outlines';

test.each([
  ['tomas  NOVAK', 'Tomas Novak', 'same'],
  ['Tomáš Novák', 'Tomas Novak', 'same'],
  ['Novak, Tomas', 'Tomas Novak', 'same'],
  ['ada/notes', 'notes', 'same'],
  ['Lamp (SKU 12)', 'Lamp', 'same'],
  ['Project Kestrel', 'Kestrel', 'same'],
  ['Tomas Novak Jr', 'Tomas Novak', 'holds'],
  ['ada/notes-old', 'notes', 'holds'],
  ['Tomas Novakova', 'Tomas Novak', undefined],
  ['Thomas Novak', 'Tomas Novak', undefined],
  ['ann.wu@post.test', 'Ann Wu', 'same'],
  ['Tickets 25', '#25', undefined],
  ['Invoice 1042', 'Invoice 104', undefined],
])('a page’s “%s” fits the name “%s” as: %s', (shown, name, fit) => {
  expect(fitOf(shown, name, 'project')).toBe(fit);
});

test.each([
  ['Ann Roberts', 'Ann Robert'],
  ['Michel Lund', 'michelle lund'],
  ['Plan B', 'Plan A'],
  ['Release 2.1', 'Release 1.2'],
])('“%s” is not the same record as “%s”', (shown, name) => {
  expect(fitOf(shown, name)).not.toBe('same');
});

const listOf = (...rows) =>
  pageOf(node('table', ...rows.map(([name, ...more], i) => row(link(name, `/${i}`), ...more))));

test('the record with the very name comes before one that only has its words', () => {
  const page = listOf(['Tomas Novakova'], ['Tomas Novak Jr'], ['Tomas Novak']);
  expect(sightingsOf(page, 'Tomas Novak', '').map(({ link, fit }) => [link.text, fit])).toEqual([
    ['Tomas Novak', 'same'],
    ['Tomas Novak Jr', 'holds'],
  ]);
});

test('a row that names someone as its owner is not their record', () => {
  const page = listOf(['Desk lamp', 'In stock', 'Ada Byron'], ['Ada Byron', 'Active', 'Ben Carter']);
  const own = sightingsOf(page, 'Ada Byron', '').filter(({ namesRow }) => namesRow);
  expect(own.map(({ row }) => row.text)).toEqual(['Ada Byron\nActive\nBen Carter']);
});

test('a search’s offer to create the name is not a record', () => {
  const page = pageOf(node('p', 'No results. You can create ', link('Holidays', '/new/holidays')));
  expect(sightingsOf(page, 'Holidays', '')).toEqual([]);
});

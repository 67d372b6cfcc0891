import fc from 'fast-check';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { toCsv } from '../../../src/lib/csv';

const read = (csv) => Papa.parse(csv, { delimiter: ',', newline: '\r\n' }).data.slice(0, -1);

test('any cells read back as they were, but for a mark before a formula', () => {
  const cell = fc.string({ unit: fc.constantFrom('a', 'é', '東', '"', ',', ';', '\n', '\r', ' ', '=', '-', '1') });
  fc.assert(
    fc.property(fc.array(fc.tuple(cell, cell), { minLength: 1 }), (rows) => {
      expect(read(toCsv(rows)).map((row) => row.map((value) => value.replace(/^'/, '')))).toEqual(rows);
    }),
    { seed: 8 },
  );
});

test('a formula stays text and a signed number stays a number', () => {
  const formulas = ['=1+1', '+cmd|x', '-2+3', '@SUM(A1)', ' =A1', '\tx'];
  expect(read(toCsv([formulas, ['-4.5', '+3%']]))).toEqual([formulas.map((one) => `'${one}`), ['-4.5', '+3%']]);
});

import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { zipSync } from 'fflate';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { decodeText } from '../../../src/lib/decode-text';
import { readCsv } from '../../../src/features/routines/batch/read-csv';
import { sheetAsCsv } from '../../../src/sidepanel/routines/read-workbook';

const PARAMETERS = [{ name: 'full_name' }, { name: 'city', default: 'Leeds' }];

function valuesIn(content, parameters = PARAMETERS) {
  const { sources, rows } = readCsv(decodeText(Buffer.from(content)), parameters);
  return rows.map((cells) => parameters.map(({ name }) => cells[sources[name]]));
}

test.each([
  ['commas', 'full_name,city\nZoë,"Paris, TX"\n'],
  ['semicolons and a byte order mark', '\ufeffFull name;City\r\nZoë;Paris, TX\r\n'],
  ['tabs in UTF-16', Buffer.from('\ufefffull_name\tcity\r\nZoë\tParis, TX', 'utf16le')],
  ['Windows’ code page', Buffer.from('full_name,city\nZoë,"Paris, TX"', 'latin1')],
  ['a title, a hint and empty rows', 'sep=;\nCustomers, May\n\ncity;id;full_name;\n;;;\nParis, TX;7;Zoë;\n\n'],
  ['spaces around cells', 'full_name, city\n Zoë , "Paris, TX"\n'],
])('a file with %s gives the same row', (_, content) => {
  expect(valuesIn(content)).toEqual([['Zoë', 'Paris, TX']]);
});

test('any cells come back as they were written, under any separator', () => {
  const cell = fc.string({ unit: fc.constantFrom(...'ab ,;"\n\t|é{}'), maxLength: 8 }).map((words) => `x${words}y`);
  fc.assert(
    fc.property(
      fc.array(fc.tuple(cell, cell), { minLength: 1 }),
      fc.constantFrom(',', ';', '\t'),
      (rows, delimiter) => {
        expect(valuesIn(Papa.unparse([['full_name', 'city'], ...rows], { delimiter }))).toEqual(rows);
      },
    ),
    { seed: 7, numRuns: 300 },
  );
});

test('a password column that no parameter uses is not kept', () => {
  expect(readCsv('full_name,password\nAda,hunter2', PARAMETERS).rows).toEqual([['Ada', '']]);
});

test.each([
  ['Ada,Leeds', /No column is named after a parameter.*full_name, city/],
  ['city\nLeeds', /needs a column called “full_name”/],
  ['full_name,city\n', /no rows/],
  ['full_name,Full name\na,b', /Two columns/],
  ['full_name,city\nAda,Leeds\nBo,Paris, TX', /Row 3 has 3 cells/],
  ['full_name,city\nAda,Leeds\nTotal: 1', /Row 3 \(“Total: 1”\)/],
  ['full_name,city\nAda,"Leeds\nBo,York', /Row 2 has a quotation mark/],
  [`full_name\n${'Ada\n'.repeat(10_001)}`, /10001 rows; the limit is 10000/],
])('a bad file is refused with its cause (%#)', (content, message) => {
  expect(() => valuesIn(content)).toThrow(message);
});

test('a workbook gives the sheet that names the parameters, with its numbers whole and its dates in one order', async () => {
  const parameters = ['name', 'phone', 'due', 'at', 'share'].map((name) => ({ name }));
  const { content, sheet } = await sheetAsCsv(readFileSync('tests/fixtures/people.xlsx'), parameters);
  expect(sheet).toBe('People');
  expect(valuesIn(content, parameters)).toEqual([
    ['Zoë, "Z"', '4915112345678', '2031-03-05', '09:30', '0.3'],
    ['Bo', '007', '2031-03-25 14:30', '', '1'],
  ]);
});

test('a ZIP file of another kind is named as such', () =>
  expect(sheetAsCsv(zipSync({ 'word/document.xml': new Uint8Array(9) }), PARAMETERS)).rejects.toThrow(
    'no Excel workbook',
  ));

import Papa from 'papaparse';
import { MAX_BATCH_FILE_BYTES, MAX_BATCH_ROWS, ROWS_SEARCHED_FOR_HEADER } from '../../../core/routines/batch';
import { UserError } from '../../../core/app/errors';
import type { Parameter } from '../../../core/routines/routine';
import { soundsSecret, withoutCardNumbers } from '../../../lib/secrets';
import { catalogue, truncate } from '../../../lib/text';
import { parameterNamed } from '../parameters';

const text = catalogue('routineCsv', {
  tooLarge: 'A CSV file can be at most {megabytes} MB. Split it, then run the parts.',
  tooManyRows: 'The file has {count} rows; the limit is {limit}. Split it, then run the parts.',
  notText: 'This is not a text file. In your spreadsheet, save it as CSV.',
  noParameters: 'This routine has no parameters, so every row would do the same. Add one first.',
  noHeader: 'No column is named after a parameter. The first row should name the columns: {names}.',
  empty: 'The file is empty.',
  noRows: 'The file has a header but no rows.',
  twice: 'Two columns are called “{name}”. Rename or remove one.',
  missingColumn: 'The file needs a column called “{name}”, as that parameter has no default.',
  openQuote: 'Row {row} has a quotation mark that is never closed, or is not doubled inside its cell.',
  tooManyCells:
    'Row {row} has {count} cells, but the header has {expected}. Put quotation marks around a cell that holds “{delimiter}”.',
  tooFewCells: 'Row {row} (“{start}”) has {count} of the header’s {expected} cells. Complete the row or remove it.',
});

const DELIMITERS = [',', ';', '\t', '|'];

export interface Table {
  columns: string[];
  /** The column that fills each parameter, by position. */
  sources: Record<string, number>;
  rows: string[][];
}

function refuse(message: string): never {
  throw new UserError(message, 'bad-file');
}

/** Spreadsheets write `="007"` to keep leading zeros. */
const clean = (cell: string): string =>
  cell
    .trim()
    .replace(/^="(.*)"$/s, '$1')
    .normalize('NFC');
const widthOf = (cells: string[]): number => cells.findLastIndex(Boolean) + 1;

function parse(content: string, delimiter: string, preview = 0): { rows: string[][]; brokenRow?: number } {
  // A space after the separator would make the quotation marks that follow it part of the cell.
  const tight = content.replace(new RegExp(`"(?:[^"]|"")*"|(?<=[${delimiter}]) +(?=")`, 'g'), (match) =>
    match.startsWith('"') ? match : '',
  );
  const { data, errors } = Papa.parse<string[]>(tight, { delimiter, newline: '\n', preview });
  return { rows: data.map((cells) => cells.map(clean)), brokenRow: errors.find(({ type }) => type === 'Quotes')?.row };
}

/** The header is the row that names the most parameters, under the separator that fits the rows below it best. */
function findHeader(content: string, parameters: Parameter[]): { delimiter: string; at: number } | undefined {
  const readings = DELIMITERS.map((delimiter) => {
    const { rows } = parse(content.slice(0, 200_000), delimiter, ROWS_SEARCHED_FOR_HEADER);
    const named = rows.map(
      (cells) => new Set(cells.map((cell) => cell && parameterNamed(cell, parameters)).filter(Boolean)).size,
    );
    const at = named.indexOf(Math.max(...named));
    const overlong = rows.slice(at).filter((cells) => widthOf(cells) > (rows[at]?.length ?? 0)).length;
    return { delimiter, at, named: named[at] ?? 0, overlong };
  });
  const [best] = readings.sort((a, b) => b.named - a.named || a.overlong - b.overlong);
  return best?.named ? best : undefined;
}

function sourcesIn(columns: string[], parameters: Parameter[]): Table['sources'] {
  const sources = new Map<string, number>();
  columns.forEach((column, position) => {
    const name = column && parameterNamed(column, parameters)?.name;
    if (name && sources.has(name)) refuse(text.twice({ name }));
    if (name) sources.set(name, position);
  });
  const missing = parameters.find((parameter) => parameter.default === undefined && !sources.has(parameter.name));
  if (missing) refuse(text.missingColumn({ name: missing.name }));
  return Object.fromEntries(sources);
}

/** Reads rows for a routine. Any problem refuses the whole file, so that no batch stops half way on a bad row. */
export function readCsv(file: string, parameters: Parameter[]): Table {
  if (file.length > MAX_BATCH_FILE_BYTES) refuse(text.tooLarge({ megabytes: MAX_BATCH_FILE_BYTES / 2 ** 20 }));
  if (parameters.length === 0) refuse(text.noParameters());
  if (file.includes('\0')) refuse(text.notText());
  const content = file.replace(/\r+\n?/g, '\n').replace(/^\ufeff+/, '');
  if (!content.trim()) refuse(text.empty());
  const { delimiter, at } =
    findHeader(content, parameters) ?? refuse(text.noHeader({ names: parameters.map(({ name }) => name).join(', ') }));
  const { rows: all, brokenRow } = parse(content, delimiter);
  if (brokenRow !== undefined) refuse(text.openQuote({ row: brokenRow + 1 }));

  const header = all[at] ?? refuse(text.empty());
  const sources = sourcesIn(header, parameters);
  const used = Object.values(sources);
  const columns = header.slice(0, widthOf(header));
  const rows = all.flatMap((cells, index) => {
    if (index <= at || widthOf(cells) === 0 || cells.join() === header.join()) return [];
    const [first = ''] = cells;
    const start = truncate(first, 30);
    const place = { row: index + 1, count: cells.length, expected: columns.length, delimiter, start };
    if (widthOf(cells) > header.length) refuse(text.tooManyCells(place));
    if (cells.length <= Math.max(...used)) refuse(text.tooFewCells(place));
    // The other columns only come back beside the results, so their secrets can simply go.
    const keep = (column: string, position: number): string => {
      const cell = cells[position] ?? '';
      return used.includes(position) ? cell : soundsSecret(column) ? '' : withoutCardNumbers(cell);
    };
    return [columns.map(keep)];
  });
  if (rows.length === 0) refuse(text.noRows());
  if (rows.length > MAX_BATCH_ROWS) refuse(text.tooManyRows({ count: rows.length, limit: MAX_BATCH_ROWS }));
  return { columns, sources, rows };
}

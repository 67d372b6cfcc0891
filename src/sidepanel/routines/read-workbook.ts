import { unzipSync, zipSync } from 'fflate';
import Papa from 'papaparse';
import readWorkbook from 'read-excel-file/universal';
import { ROWS_SEARCHED_FOR_HEADER } from '../../core/routines/batch';
import { UserError } from '../../core/app/errors';
import type { Parameter } from '../../core/routines/routine';
import { squash } from '../../lib/words';
import { runText as text } from './text';

const MAX_UNPACKED_MEGABYTES = 100;
/** Excel shows no more, and the rest is the noise of binary fractions. */
const SIGNIFICANT_DIGITS = 15;

function written(cell: unknown): string {
  if (typeof cell === 'number') return String(Number(cell.toPrecision(SIGNIFICANT_DIGITS)));
  if (!(cell instanceof Date)) return String(cell ?? '');
  const [day, clock] = new Date(Math.round(cell.getTime() / 1000) * 1000).toISOString().split(/[T.]/) as [
    string,
    string,
  ];
  const time = clock.replace(/:00$/, '');
  // A time with no day is counted from the eve of Excel's first day.
  if (day < '1900') return time;
  return time === '00:00' ? day : `${day} ${time}`;
}

/** The library inflates large sheets in a worker made from a blob, which an extension may not start. */
function uncompressed(bytes: Uint8Array): Uint8Array {
  let room = MAX_UNPACKED_MEGABYTES * 2 ** 20;
  const files = unzipSync(bytes, {
    filter({ name, originalSize }) {
      const isNeeded = /\.(?:xml|rels)$/.test(name);
      if (isNeeded && (room -= originalSize) < 0)
        throw new UserError(text.workbookTooLarge({ megabytes: MAX_UNPACKED_MEGABYTES }), 'too-long');
      return isNeeded;
    },
  });
  return zipSync(files, { level: 0 });
}

/** The sheet of an .xlsx file that names the most parameters, as CSV. It is named where there was a choice. */
export async function sheetAsCsv(
  bytes: Uint8Array,
  parameters: Parameter[],
): Promise<{ content: string; sheet?: string }> {
  const read = async (): ReturnType<typeof readWorkbook> => readWorkbook(uncompressed(bytes));
  const sheets = await read().catch((error: unknown) => {
    throw error instanceof UserError ? error : new UserError(text.notAWorkbook(), 'bad-file', { cause: error });
  });
  const [best] = sheets
    .map(({ sheet, data }) => {
      const rows = data.map((cells) => cells.map(written));
      const top = new Set(rows.slice(0, ROWS_SEARCHED_FOR_HEADER).flat().map(squash));
      return { sheet, rows, named: parameters.filter(({ name }) => top.has(squash(name))).length };
    })
    .sort((a, b) => b.named - a.named);
  return {
    content: Papa.unparse(best?.rows ?? [], { quotes: true }),
    sheet: sheets.length > 1 ? best?.sheet : undefined,
  };
}

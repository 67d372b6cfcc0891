import type { Batch, BatchRow } from '../../../core/routines/batch';
import { readDate } from '../../../lib/dates';
import type { Parameter } from '../../../core/routines/routine';
import { text } from './text';

type Verdict = Pick<BatchRow, 'state' | 'warning'>;
type JudgedRow = Verdict & Pick<BatchRow, 'index' | 'cells'>;

const TOTAL = /^(?:grand |sub)?(?:totals?|sum):?$/i;
const UNIT = /^(?:[\p{Sc}%]|\(.{1,10}\)|\[.{1,10}\]|[kmc]?[gm]|usd|eur|gbp|pcs)$/iu;
/** Excel shows twelve digits or more like this, and saves what it shows. */
const ROUNDED_BY_EXCEL = /^[+-]?\d(?:[.,]\d+)?E\+(?:1[1-9]|2\d)$/i;
/** Excel's count of days, which it saves when a date has lost its format. */
const DAY_NUMBER = /^\d{5}(?:[.,]\d+)?$/;
const AMOUNT = /^[\p{Sc}\s]*([+-]?\d[\d.,'’\s]*?)\s*(?:\p{Sc}|\p{L}{1,3}\.?)?$/u;
const HALF_A_CENT = 0.005;

function amountIn(cell: string, decimalMark: string): number {
  const figures = AMOUNT.exec(cell)?.[1];
  return figures ? Number(figures.replace(new RegExp(`[^\\d${decimalMark}-]`, 'g'), '').replace(',', '.')) : NaN;
}

function isSumOf(cells: string[], total: string): boolean {
  return ['.', ','].some((mark) => {
    const amounts = cells.filter(Boolean).map((cell) => amountIn(cell, mark));
    const sum = amounts.reduce((sum, amount) => sum + amount, 0);
    return amounts.length > 1 && sum !== 0 && Math.abs(sum - amountIn(total, mark)) < HALF_A_CENT;
  });
}

/** Whatever its label says, a row of totals adds up a column, and has gaps where every record has text. */
function signsOfTotals(last: string[], records: string[][]): number {
  const columns = last.map((cell, at) => ({ cell, above: records.flatMap((record) => record[at] ?? []) }));
  const hasGap = columns.some(({ cell, above }) => !cell && above.every(Boolean));
  // A column that counts the rows adds up once, at 1, 2, 3.
  const addsUp = columns.some(({ cell, above }) => above.join() !== '1,2' && isSumOf(above, cell));
  const amounts = last.filter((cell) => AMOUNT.test(cell)).length;
  const isLabelAndAmounts = amounts > 0 && last.filter(Boolean).length - amounts <= 1;
  return Number(addsUp) + Number(hasGap && isLabelAndAmounts && records.length > 0);
}

function saysItIsNoRecord(cells: string[]): boolean {
  const filled = cells.filter(Boolean);
  if (filled.length === cells.length || !filled[0]) return false;
  return TOTAL.test(filled[0]) || (!cells[0] && filled.every((cell) => UNIT.test(cell)));
}

/** Warns of each row that is unlikely to be meant for the site, and leaves it out where there is little doubt. */
export function judgeRows(rows: string[][], sources: Batch['sources'], parameters: Parameter[]): JudgedRow[] {
  const used = Object.values(sources);
  const ofDates = parameters.flatMap(({ name, default: usual = '' }) =>
    readDate(usual, 'dmy') || readDate(usual, 'mdy') ? (sources[name] ?? []) : [],
  );
  const verdictOn = (cells: string[], index: number): Verdict => {
    const signs = index === rows.length - 1 ? signsOfTotals(cells, rows.slice(0, -1)) : 0;
    if (signs > 1 || saysItIsNoRecord(cells)) return { state: 'skipped', warning: text.totals() };
    const value = used.flatMap((at) => cells[at] ?? []).find((cell) => ROUNDED_BY_EXCEL.test(cell));
    if (value) return { state: 'skipped', warning: text.damagedNumber({ value }) };
    const number = ofDates.flatMap((at) => cells[at] ?? []).find((cell) => DAY_NUMBER.test(cell));
    if (number) return { state: 'skipped', warning: text.dayNumber({ number }) };
    return signs > 0 ? { state: 'pending', warning: text.totals() } : { state: 'pending' };
  };
  return rows.map((cells, index) => ({ index, cells, ...verdictOn(cells, index) }));
}

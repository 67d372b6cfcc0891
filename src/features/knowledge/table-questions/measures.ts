import { numbersIn } from '../../../planner/page/values';
import type { Column } from '../extraction/sheet';

/** A column read as numbers. A date is its time in milliseconds. */
export interface Measure {
  kind: 'number' | 'money' | 'date' | 'year';
  values: (number | undefined)[];
  /** The different currencies or units that the cells carry. */
  units: string[];
}

const AMOUNT = /^([^\d\p{L}]{0,4}(?:[A-Z]{1,3}\p{Sc}? ?)?)(\d(?:[\d.,]|[ '’](?=\d{3}\b))*)\s*(\D{0,14}?\d?)$/u;
const SCALES: Record<string, number> = { k: 1e3, K: 1e3, thousand: 1e3, M: 1e6, million: 1e6, bn: 1e9, billion: 1e9 };
const CURRENCY = /\p{Sc}|\b(?:USD|EUR|GBP|CHF|PLN|JPY)\b|zł/u;
const MONEY_NAME = /price|cost|fare|fee\b|amount|preis|precio|prix|cena|цена/i;
const SHARE_FILLED = 0.7;

/** Without footnote marks, or the same amount again in other units. */
const bare = (cell: string): string => cell.replace(/\[[^\]]*\]|(?<=\S)\s*\(.*\)$/g, '').trim();

function amountsIn(cells: string[]): Pick<Measure, 'values' | 'units'> {
  const matches = cells.map((cell) => AMOUNT.exec(bare(cell)));
  // "1.250" is a decimal where another cell has "1.5".
  const decimalMark = matches.map((match) => /([.,])(?:\d{1,2}|\d{4,})$/.exec(match?.[2] ?? '')?.[1]).find(Boolean);
  const units = new Set<string>();
  const values = matches.map((match) => {
    if (!match) return undefined;
    const [, before = '', digits = '', after = ''] = match;
    const written = digits.replace(/[ '’]|[.,]$/g, '');
    const [whole = '', fraction = '', ...more] = decimalMark ? written.split(decimalMark) : [];
    const amount =
      decimalMark && more.length === 0 ? Number(`${whole.replace(/\D/g, '')}.${fraction}`) : numbersIn(written)[0];
    const [scale = ''] = after.split(' ');
    const unit = `${before} ${SCALES[scale] ? after.slice(scale.length) : after}`.replace(/[-−+()~≈\s]/g, '');
    if (unit) units.add(unit.replace(/(?<=\p{L}{2})s$/u, ''));
    const isNegative = /[-−]/.test(before) || (before.includes('(') && after.includes(')'));
    if (amount === undefined || !Number.isFinite(amount)) return undefined;
    return (isNegative ? -amount : amount) * (SCALES[scale] ?? 1);
  });
  return { values, units: [...units] };
}

/** A date of numbers alone is read only if the column shows which of them is the day. */
function datesIn(cells: string[]): Measure['values'] {
  const numeric = cells.map((cell) => /^(\d\d?)([./-])(\d\d?)\2(\d{4})\b/.exec(cell));
  const isDayFirst = numeric.some((date) => date && (date[2] === '.' || Number(date[1]) > 12));
  const isKnown = isDayFirst || numeric.some((date) => Number(date?.[3]) > 12);
  return cells.map((cell, y) => {
    const [, first, , second, year] = numeric[y] ?? [];
    const [day, month] = isDayFirst ? [first, second] : [second, first];
    if (year) return isKnown ? new Date(Number(year), Number(month) - 1, Number(day)).getTime() : undefined;
    const [, date, time = '00:00'] =
      /^(\d{4}-\d\d-\d\d|\p{L}{3,9}\.? \d\d?, \d{4}|\d\d? \p{L}{3,9}\.? \d{4})(?:[T, ]+(\d\d?:\d\d(?: [ap]m)?))?/iu.exec(
        cell.replace(/([ap])\.m\./, '$1m'),
      ) ?? [];
    return (date && Date.parse(`${date} ${time}`)) || undefined;
  });
}

/** Undefined for a column of words. */
export function measureOf({ name, values: cells, address }: Column): Measure | undefined {
  const filled = cells.filter((cell) => /[\p{L}\d]/u.test(cell)).length;
  const isFull = (values: Measure['values']): boolean =>
    filled > 0 && values.filter((value) => value !== undefined).length >= SHARE_FILLED * filled;
  if (address) return undefined;
  const dates = datesIn(cells);
  if (isFull(dates)) return { kind: 'date', values: dates, units: [] };
  const { values, units } = amountsIn(cells);
  if (!isFull(values)) return undefined;
  if (MONEY_NAME.test(name) || CURRENCY.test(`${name} ${units.join(' ')}`)) return { kind: 'money', values, units };
  const areYears = cells.every((cell, y) => values[y] === undefined || /^(?:1\d|20)\d\d$/.test(bare(cell)));
  return { kind: areYears ? 'year' : 'number', values, units };
}

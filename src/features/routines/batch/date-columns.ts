import { type Batch, type BatchRow, dateInCell } from '../../../core/routines/batch';
import { datePatternOf, inPattern, orderOf, type WrittenDate } from '../../../lib/dates';
import { UserError } from '../../../core/app/errors';
import type { Arguments, Parameter } from '../../../core/routines/routine';
import { text } from './text';

type Orders = NonNullable<Batch['dateOrders']>;

/** One cell that can be read only one way settles its whole column. */
function orderOfColumn(name: string, cells: string[]): Orders[string] | undefined {
  const orders = cells.map(orderOf);
  const example = (order: (typeof orders)[number]): string | undefined => cells[orders.indexOf(order)];
  const [dayFirst, monthFirst, open] = [example('dmy'), example('mdy'), example('either')];
  if (dayFirst && monthFirst) throw new UserError(text.mixedDates({ name, dayFirst, monthFirst }), 'bad-file');
  if (dayFirst ?? monthFirst) return dayFirst ? 'dmy' : 'mdy';
  // Dots mean day first wherever they are used.
  if (open && !open.includes('.')) return { undecided: open };
  return (open ?? example('same')) ? 'dmy' : undefined;
}

export function dateOrdersIn(rows: string[][], sources: Batch['sources']): Orders {
  const orders = Object.entries(sources).map(([name, at]) => {
    const cells = rows.flatMap((row) => row[at] ?? []);
    return [name, orderOfColumn(name, cells)] as const;
  });
  return Object.fromEntries(orders.filter(([, order]) => order)) as Orders;
}

const isMidnight = ({ clock }: WrittenDate): boolean => /^(?:0?0:00(?::00)?|12:00(?::00)? ?am|)$/i.test(clock);

/**
 * A row's values, and the day that each date among them stands for. A date takes the form of its parameter's default,
 * which the site is known to accept; without one it stays as written.
 */
export function valuesOfRow(
  { cells }: BatchRow,
  batch: Batch,
  parameters: Parameter[],
): { values: Arguments; dates: Record<string, WrittenDate> } {
  const dates = new Map<string, WrittenDate>();
  const values = Object.entries(batch.sources).map(([name, at]): [string, string] => {
    const cell = cells[at];
    if (cell === undefined) throw new Error(`A batch's row has no cell for ${name}.`);
    const date = dateInCell(batch, name, cell);
    if (!date) return [name, cell];
    const pattern = datePatternOf(parameters.find((parameter) => parameter.name === name)?.default);
    const written = pattern && isMidnight(date) ? inPattern(date, pattern) : cell;
    // Two columns may have the same figures in different orders.
    const value = (dates.get(written) ?? date).day === date.day ? written : `${date.day} ${date.clock}`.trim();
    dates.set(value, date);
    return [name, value];
  });
  return { values: Object.fromEntries(values), dates: Object.fromEntries(dates) };
}

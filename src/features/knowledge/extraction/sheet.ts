import type { PageColumn, PageRow } from '../../../core/knowledge/reader';
import { text } from './text';

const MOSTLY = 0.6;

export interface Column {
  name: string;
  /** One for each row. */
  values: string[];
  /** It holds the addresses behind the column before it. */
  address?: 'links' | 'images';
}

const ADDRESS_NAMES = { links: 'URL', images: 'image URL' };

/** Every column gets a name, and no two the same. */
export function withFreeNames<Named extends { name: string }>(columns: Named[]): Named[] {
  const taken = new Set<string>();
  return columns.map((column, x) => {
    const wanted = column.name || text.column({ number: x + 1 });
    let name = wanted;
    for (let count = 2; taken.has(name); count++) name = `${wanted} ${count}`;
    taken.add(name);
    return { ...column, name };
  });
}

/** The columns of some rows, and after each those of the addresses in it that no other column shows. */
export function columnsOf(columns: PageColumn[], rows: PageRow[]): Column[] {
  const own = columns.map(({ name }, x): Column => ({ name, values: rows.map(({ cells }) => cells[x] ?? '') }));
  const isShown = (values: string[]): boolean =>
    own.some((column) => values.every((value, y) => !value || value === column.values[y]));
  const addressesIn = ({ name }: Column, x: number): Column[] =>
    (['links', 'images'] as const).flatMap((address): Column[] => {
      const values = rows.map((row) => row[address]?.[x] ?? '');
      return isShown(values) ? [] : [{ name: `${name} ${ADDRESS_NAMES[address]}`.trim(), values, address }];
    });
  // A column of tick boxes or buttons has neither a name nor a value.
  const filled = own.filter(({ name, values }) => name || values.some(Boolean));
  const named = new Map(withFreeNames(filled).map((column, x) => [filled[x], column]));
  return withFreeNames(own.flatMap((column, x) => [named.get(column) ?? [], addressesIn(column, x)].flat()));
}

export const rowsOf = (columns: Column[], count: number): string[][] =>
  Array.from({ length: count }, (_, y) => columns.map(({ values }) => values[y] ?? ''));

/** The column that tells the rows apart: the first whose values are mostly words, and mostly different. */
export function namingColumn(columns: Column[]): Column | undefined {
  const plain = columns.filter(({ address }) => !address);
  const isTelling = ({ values }: Column): boolean =>
    new Set(values.filter((value) => /\p{L}/u.test(value))).size > MOSTLY * values.length;
  // A database's own key tells rows apart, and tells a person nothing.
  const telling = plain.filter(isTelling);
  return telling.find(({ name }) => !/^(?:uu)?id$/i.test(name)) ?? telling[0] ?? plain[0];
}

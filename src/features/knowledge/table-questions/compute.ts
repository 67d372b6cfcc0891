import { stemmer } from 'stemmer';
import { escapeMarkdown } from '../../../lib/markdown';
import { currentLanguage, truncate } from '../../../lib/text';
import { squash, wordsOf } from '../../../lib/words';
import { namingColumn } from '../extraction/sheet';
import type { Measure } from './measures';
import type { Field, Filter, Query, Sign } from './query';
import { text } from './text';

const HALF_A_CENT = 0.005;
const ROWS_NAMED = 15;
const TOTALS = /^(?:(?:grand |sub)?totals?|sum(?:me|a)?|gesamt|razem|итого|всего)(?!\p{L})[\s:]*$/iu;
const TESTS: Record<Sign, (value: number, bound: number) => boolean> = {
  '<': (value, bound) => value < bound,
  '≤': (value, bound) => value <= bound,
  '>': (value, bound) => value > bound,
  '≥': (value, bound) => value >= bound,
  '=': (value, bound) => value === bound,
};

export interface Computed {
  /** Markdown. */
  answer: string;
  /** The positions of the rows that it rests on, in the order to show them. */
  used: number[];
  doubt?: string;
}

function passes(filter: Filter, y: number): boolean {
  if (filter.kind === 'bound') {
    if (!filter.field?.measure) throw new Error('A bound has no column of numbers to compare with.');
    const { kind, values } = filter.field.measure;
    const value = values[y];
    return (
      value !== undefined && TESTS[filter.sign](kind === 'date' ? new Date(value).getFullYear() : value, filter.amount)
    );
  }
  const cell = filter.field.values[y] ?? '';
  const fits = (value: string): boolean =>
    filter.kind === 'is'
      ? cell === value || (squash(value) !== '' && squash(cell) === squash(value))
      : wordsOf(cell).some((word) => stemmer(word) === stemmer(value));
  return filter.values.some(fits) !== filter.not;
}

function describe(filter: Filter): string {
  if (filter.kind === 'bound') return [filter.field?.name, filter.sign, filter.amount].join(' ');
  const values = filter.values.map((value) => (filter.kind === 'is' ? value : `…${value}…`));
  return `${filter.field.name} ${filter.not ? '≠' : '='} ${values.join(' / ')}`;
}

function written(amount: number, { kind, units }: Measure, extraDigits: number): string {
  const [unit = '', other] = units;
  const hasCents = kind === 'money' && !Number.isInteger(Math.round(amount * 1e6) / 1e6);
  const digits = { minimumFractionDigits: hasCents ? 2 : 0, maximumFractionDigits: hasCents ? 2 : extraDigits };
  const number = amount.toLocaleString(currentLanguage(), digits);
  return other || !unit ? number : /^\p{Sc}$/u.test(unit) ? unit + number : `${number} ${unit}`;
}

/** The rows that stand first by a measure, with any that tie with the last of them. */
function leading(sorted: { y: number; amount: number }[], top: number): number[] {
  return sorted.filter(({ amount }, place) => place < top || amount === sorted[top - 1]?.amount).map(({ y }) => y);
}

/** "Total Recall" is a film. A last row that says "Order total", and holds the sum of the others, is no record. */
function isTotals(y: number, fields: Field[]): boolean {
  const labels = fields.slice(0, 2).flatMap(({ values }) => values[y] ?? []);
  const isSum = ({ measure }: Field): boolean => {
    const above = measure?.values.slice(0, y).reduce<number>((sum, value) => sum + (value ?? 0), 0) ?? NaN;
    return Math.abs(above - (measure?.values[y] ?? NaN)) < HALF_A_CENT;
  };
  const isLast = y + 1 === fields[0]?.values.length;
  return labels.some((label) => TOTALS.test(label) || (isLast && /\btotal\b/i.test(label) && fields.some(isSum)));
}

export function compute({ operation, field, filters, top, shown }: Query, fields: Field[]): Computed {
  const names = namingColumn(fields);
  if (!names) throw new Error('The table has no columns.');
  const all = [...names.values.keys()].filter((y) => !isTotals(y, fields));
  const chosen = all.filter((y) => filters.every((filter) => passes(filter, y)));
  const counts = { count: chosen.length, total: all.length };
  const plain = (words: string): string => escapeMarkdown(truncate(words, 100));
  const listed = (rows: number[]): string => {
    const beside = [...shown, ...(field ? [field] : [])].filter((each) => each !== names);
    const items = rows.slice(0, ROWS_NAMED).map((y) => {
      const values = beside.map(({ values: cells }) => plain(cells[y] ?? '')).filter(Boolean);
      return `**${plain(names.values[y] || `${y + 1}`)}**${values.length > 0 ? ` (${values.join(', ')})` : ''}`;
    });
    return [...items, ...(rows.length > ROWS_NAMED ? ['…'] : [])].join(', ');
  };
  const where =
    filters.length > 0 ? [text.where({ conditions: escapeMarkdown(filters.map(describe).join('; ')) })] : [];
  const mixed = [field, ...filters.map((filter) => filter.field)].find(
    (each) => (each?.measure?.units.length ?? 0) > 1,
  );
  const doubt =
    mixed?.measure && text.mixedUnits({ column: mixed.name, units: mixed.measure.units.slice(0, 4).join(', ') });
  const result = (used: number[], first: string, ...notes: string[]): Computed => ({
    answer: [first, ...where, ...notes].join(' '),
    used,
    doubt,
  });

  if (operation === 'count') return result(chosen, (filters.length > 0 ? text.countOf : text.count)(counts));
  if (operation === 'list' && chosen.length > 0) return result(chosen, text.list({ ...counts, rows: listed(chosen) }));
  const measure = field?.measure;
  const amounts = chosen.flatMap((y) => (measure?.values[y] === undefined ? [] : { y, amount: measure.values[y] }));
  const used = amounts.map(({ y }) => y);
  if (!field || !measure || used.length === 0) return result([], text.none(counts));
  const column = plain(field.name);
  const lacking = chosen.length - used.length;
  const notes = [
    text.used({ count: used.length }),
    ...(lacking > 0 ? [text.withoutNumber({ column, count: lacking })] : []),
  ];
  if (operation === 'min' || operation === 'max') {
    amounts.sort((a, b) => (operation === 'min' ? 1 : -1) * (a.amount - b.amount));
    const inOrder = amounts.map(({ y }) => y);
    const ofTime = operation === 'min' ? text.earliest : text.latest;
    const say = measure.kind === 'date' || measure.kind === 'year' ? ofTime : text[operation];
    return result(inOrder, say({ column, rows: listed(leading(amounts, top)) }), ...notes);
  }
  const sum = amounts.reduce((soFar, { amount }) => soFar + amount, 0);
  const value = operation === 'sum' ? written(sum, measure, 6) : written(sum / used.length, measure, 2);
  return result(used, (operation === 'sum' ? text.sum : text.average)({ column, value: plain(value) }), ...notes);
}

import { LANGUAGES } from './text';
import { fold } from './words';

/** Which of day and month comes first in `05/03/2031`. */
export type DateOrder = 'dmy' | 'mdy';

export interface WrittenDate {
  /** `yyyy-mm-dd`. */
  day: string;
  /** The time of day as it was written, or empty. */
  clock: string;
}

/** As in Windows, and so in Excel: 49 is 2049, and 50 is 1950. */
const LAST_SHORT_YEAR = 49;
const LONGEST_DATE = 50;
const CLOCK = /(?:T|,? )(\d{1,2}:\d\d(?::\d\d)?(?: ?[ap]m)?)$/i;
const YEAR_FIRST = /^(?<year>\d{4})([-/.])(?<month>\d\d?)\2(?<day>\d\d?)$/;
const YEAR_LAST = /^(?<first>\d\d?)([-/.]) ?(?<second>\d\d?)\2 ?(?<year>\d{4}|\d\d)$/;
const DAY_THEN_NAME = /^(?:\p{L}+, )?(?<day>\d\d?)\.?[- /](?<name>\p{L}{3,})\.?[- /](?<year>\d{4}|\d\d)$/u;
const NAME_THEN_DAY = /^(?:\p{L}+, )?(?<name>\p{L}{3,})\.?[- ](?<day>\d\d?),?[- ](?<year>\d{4}|\d\d)$/u;
const PATTERN = /^(?:dd|mm|yyyy)(?:\W(?:dd|mm|yyyy)){2}$/i;

let monthNames: string[][] | undefined;

function namesOfMonth(month: number): string[] {
  const date = new Date(2000, month, 1);
  // Beside a day, Slavic languages decline the name.
  return LANGUAGES.flatMap((language) =>
    ([undefined, 'numeric'] as const).flatMap((day) => {
      const parts = new Intl.DateTimeFormat(language, { month: 'long', day }).formatToParts(date);
      return parts.filter(({ type }) => type === 'month').map(({ value }) => fold(value));
    }),
  );
}

/** By its name or the start of it, in any of Deckhand's languages. 0 unless exactly one fits. */
function monthCalled(name: string): number {
  monthNames ??= Array.from({ length: 12 }, (_, month) => namesOfMonth(month));
  const fits = monthNames.map((names) => names.some((known) => known.startsWith(fold(name))));
  return fits.indexOf(true) === fits.lastIndexOf(true) ? fits.indexOf(true) + 1 : 0;
}

function dayOf(words: string, order?: DateOrder): string | undefined {
  const found = [YEAR_FIRST, YEAR_LAST, DAY_THEN_NAME, NAME_THEN_DAY].find((form) => form.test(words))?.exec(words);
  const { year: digits, first, second, name, ...given } = found?.groups ?? {};
  if (!digits) return undefined;
  if (first && !order) return undefined;
  const day = Number(given.day ?? (order === 'dmy' ? first : second));
  const month = name ? monthCalled(name) : Number(given.month ?? (order === 'dmy' ? second : first));
  const century = digits.length > 2 ? 0 : Number(digits) > LAST_SHORT_YEAR ? 1900 : 2000;
  const date = new Date(Date.UTC(century + Number(digits), month - 1, day));
  return date.getUTCMonth() === month - 1 && date.getUTCDate() === day ? date.toISOString().slice(0, 10) : undefined;
}

/** Reads a cell that is a date and nothing else. One in figures with the year last needs its `order`. */
export function readDate(cell: string, order?: DateOrder): WrittenDate | undefined {
  if (cell.length > LONGEST_DATE) return undefined;
  const words = cell.replace(/\s+/g, ' ');
  const day = dayOf(words.replace(CLOCK, ''), order);
  return day ? { day, clock: CLOCK.exec(words)?.[1] ?? '' } : undefined;
}

/** The order that a date in figures must have. With both possible, it is another day in `either`, or the `same`. */
export function orderOf(cell: string): DateOrder | 'either' | 'same' | undefined {
  if (readDate(cell)) return undefined;
  const [dayFirst, monthFirst] = [readDate(cell, 'dmy'), readDate(cell, 'mdy')];
  if (!dayFirst || !monthFirst) return dayFirst ? 'dmy' : monthFirst && 'mdy';
  return dayFirst.day === monthFirst.day ? 'same' : 'either';
}

/** The pattern, such as `dd/mm/yyyy`, that a text spells out or is an unmistakable example of. */
export function datePatternOf(sample = ''): string | undefined {
  if (PATTERN.test(sample)) return sample.toLowerCase();
  if (/^\d{4}\W\d\d\W\d\d$/.test(sample) && readDate(sample)) return ['yyyy', 'mm', 'dd'].join(sample[4]);
  if (!/^\d\d\W\d\d\W\d{4}$/.test(sample)) return undefined;
  const order = orderOf(sample);
  if (order === 'dmy') return ['dd', 'mm', 'yyyy'].join(sample[2]);
  return order === 'mdy' ? ['mm', 'dd', 'yyyy'].join(sample[2]) : undefined;
}

export function inPattern({ day: iso }: WrittenDate, pattern: string): string {
  const [year, month, day] = iso.split('-') as [string, string, string];
  return pattern.replace('yyyy', year).replace('mm', month).replace('dd', day);
}

import { UserError } from '../../core/app/errors';
import type { Exploration } from './exploration';
import { isDisabled, isHinted, isTextField, isThing, shownWithin } from '../page/controls';
import { authorsName, nameOf } from '../page/names';
import { saysAnyOf } from '../lexicons/synonyms';
import { innermost, lineage, type Page, type Part, shownParts } from '../page/tree';
import { shapeOf } from '../words/facts';
import { text } from './text';
import { click } from './act';
import loadChrono from './chrono?deferred';

const MONTHS = 'jan feb mar apr may jun jul aug sep oct nov dec'.split(' ');
const MAX_MONTHS_AWAY = 48;
const OPEN_MS = 1200;
const SHORTEST_MONTH = 28;

export function dateOf(words: string): Date | undefined {
  return loadChrono<typeof import('./chrono')>().parseDate(words, undefined, { forwardDate: true }) ?? undefined;
}

const two = (number: number): string => String(number).padStart(2, '0');

const DATE_PATTERN = /\b(?:dd|mm|yyyy)(?:\W(?:dd|mm|yyyy)){2}(?! ?h)\b/i;

/** A hint that stands with one field alone. */
const patternBeside = (field: Part): string | undefined =>
  lineage(field)
    .slice(1, 3)
    .filter((above) => shownWithin(above).filter(isTextField).length === 1)
    .map((above) => DATE_PATTERN.exec(above.text)?.[0])
    .find(Boolean);

/** A date that a field holds shows the order of its parts, where it is today or its day can be no month. */
function patternOfSample(sample: string): string | undefined {
  const [, first = '', mark, second = ''] = /^(\d\d)([/.-])(\d\d)\2\d{4}$/.exec(sample) ?? [];
  if (!mark || first === second) return undefined;
  const today = new Date();
  const isDay = (day: string, month: string): boolean =>
    Number(day) > MONTHS.length || (Number(day) === today.getDate() && Number(month) === today.getMonth() + 1);
  if (isDay(first, second)) return ['dd', 'mm', 'yyyy'].join(mark);
  return isDay(second, first) ? ['mm', 'dd', 'yyyy'].join(mark) : undefined;
}

/** A date or time as its field wants it: in a native input's own format, or in the pattern of its hint or its present value. */
export function asFieldWants(field: Part, value: string): string {
  const { type, placeholder = '' } = field.attributes;
  const sample = field.value || (/\d|\b(?:dd|mm)\b/i.test(placeholder) ? placeholder : '');
  // Few sites read a month's name. One that gives no hint of its format is likeliest to take the standard's.
  const wantsIso = sample
    ? /^\d{4}-\d\d-\d\d$/.test(sample)
    : (isHinted(field, /^date$/) || /\bdate\b/i.test(placeholder)) && shapeOf(value) === 'date';
  const isIso = type === 'date' || (wantsIso && /\p{L}{3}/u.test(value));
  const pattern = isIso
    ? 'yyyy-mm-dd'
    : (DATE_PATTERN.exec(placeholder)?.[0] ?? patternBeside(field) ?? patternOfSample(sample));
  // Figures that already fit the pattern are in the order that the user chose for it.
  const fitsAlready = pattern && value.replace(/\d/g, '_') === pattern.replace(/\w/g, '_');
  const date = (pattern && !fitsAlready) || type === 'time' ? dateOf(value) : undefined;
  if (!date) return value;
  if (!pattern) return `${two(date.getHours())}:${two(date.getMinutes())}`;
  return pattern
    .replace(/yyyy/i, String(date.getFullYear()))
    .replace(/mm/i, two(date.getMonth() + 1))
    .replace(/dd/i, two(date.getDate()));
}

interface Calendar {
  /** The shown month, counted from the year 0. */
  month: number;
  days: Part[];
  frame: Part;
}

function monthShownIn(frame: Part): number | undefined {
  const values = shownWithin(frame).map((part) => part.control?.state.value ?? part.value ?? '');
  const words = `${values.join(' ')} ${frame.text}`;
  const month = MONTHS.indexOf(new RegExp(`\\b(${MONTHS.join('|')})`, 'i').exec(words)?.[1]?.toLowerCase() ?? '');
  const year = /\b(?:19|20)\d\d\b/.exec(words)?.[0];
  return month >= 0 && year ? Number(year) * 12 + month : undefined;
}

/** A run of cells that count up from 1, under a month and a year. The days of the months either side fall outside it. */
export function calendarOf(page: Page): Calendar | undefined {
  const cells = innermost(shownParts(page).filter((part) => /^\d\d?$/.test(part.text)));
  const start = cells.findIndex(
    (_, at) =>
      cells[at + SHORTEST_MONTH - 1] &&
      cells.slice(at, at + SHORTEST_MONTH).every(({ text }, i) => Number(text) === i + 1),
  );
  const days = start < 0 ? [] : cells.slice(start, start + 31).filter(({ text }, i) => Number(text) === i + 1);
  const frame = days[0] && lineage(days[0]).find((part) => monthShownIn(part) !== undefined);
  const month = frame && monthShownIn(frame);
  return frame && month !== undefined ? { month, days, frame } : undefined;
}

function arrowOf({ frame }: Calendar, way: 'next' | 'previous'): Part | undefined {
  return shownWithin(frame.parent ?? frame).find((part) => {
    const name = `${nameOf(part)} ${authorsName(part)}`;
    const isArrow = saysAnyOf(nameOf(part), [way]) || saysAnyOf(authorsName(part), [way]);
    return isThing(part) && isArrow && !/year|^\d/i.test(name) && part.text.length < 20 && !isHinted(part, /^day$/);
  });
}

/** Opens a field's calendar, turns it to the month and clicks the day. False where no calendar opens. */
export async function pickDate(exploration: Exploration, field: Part | undefined, date: Date): Promise<boolean> {
  if (field) await click(exploration, field);
  const wanted = date.getFullYear() * 12 + date.getMonth();
  let calendar = await exploration.until(calendarOf, OPEN_MS);
  if (!calendar) return false;
  for (let turns = 0; calendar && calendar.month !== wanted && turns < MAX_MONTHS_AWAY; turns++) {
    const from: number = calendar.month;
    const arrow = arrowOf(calendar, wanted > from ? 'next' : 'previous');
    if (!arrow || isDisabled(arrow)) break;
    await click(exploration, arrow);
    calendar = await exploration.until(
      (page) => (calendarOf(page)?.month === from ? undefined : calendarOf(page)),
      OPEN_MS,
    );
  }
  const day = calendar?.month === wanted ? calendar.days[date.getDate() - 1] : undefined;
  if (!day || lineage(day).slice(0, 2).some(isDisabled))
    throw new UserError(text.noDate({ date: date.toDateString() }), 'not-found');
  await click(exploration, day);
  await exploration.until((page) => !calendarOf(page), field ? OPEN_MS / 2 : 0);
  return true;
}

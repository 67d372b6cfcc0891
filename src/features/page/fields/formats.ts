const two = (number: number | string): string => String(number).padStart(2, '0');

const MONTHS = ['jan', 'feb', 'mar', 'apr', 'may', 'jun', 'jul', 'aug', 'sep', 'oct', 'nov', 'dec'];
const DAYS_AHEAD: Record<string, number> = { yesterday: -1, today: 0, tomorrow: 1 };
const TIME = /(\d{1,2})(?:[:.](\d\d)(?::(\d\d))?)?\s*(?:([ap])\.?m\.?)?/i;

function monthIn(words: string): number {
  return MONTHS.findIndex((month) => new RegExp(`\\b${month}`, 'i').test(words)) + 1;
}

function isDayFirst(locale?: string): boolean {
  const parts = new Intl.DateTimeFormat(locale).formatToParts(0).map(({ type }) => type);
  return parts.indexOf('day') < parts.indexOf('month');
}

function dateParts(words: string, now: Date, locale?: string): number[] | undefined {
  const ahead = DAYS_AHEAD[words.toLowerCase()];
  if (typeof ahead === 'number') {
    const day = new Date(now.getFullYear(), now.getMonth(), now.getDate() + ahead);
    return [day.getFullYear(), day.getMonth() + 1, day.getDate()];
  }
  const numbers = (words.match(/\d+/g) ?? []).map(Number);
  const year = numbers.find((number) => number > 999);
  const [first, second, ...extra] = numbers.filter((number) => number !== year);
  if (!year || !first || extra.length > 0) return undefined;
  if (monthIn(words)) return second === undefined ? [year, monthIn(words), first] : undefined;
  if (!second) return undefined;
  // Where the numbers leave it open, dots mean day first everywhere, and slashes follow the browser's language.
  const dayFirst = numbers[0] !== year && (first > 12 || (second <= 12 && (words.includes('.') || isDayFirst(locale))));
  return dayFirst ? [year, second, first] : [year, first, second];
}

function toTime(words: string): string | undefined {
  if (/^(?:noon|midnight)$/i.test(words)) return /noon/i.test(words) ? '12:00' : '00:00';
  const [whole, hour, minute, second, half] = TIME.exec(words) ?? [];
  if (whole !== words || (!minute && !half) || (half && Number(hour) > 12)) return undefined;
  const hours = half ? (Number(hour) % 12) + (/p/i.test(half) ? 12 : 0) : Number(hour);
  return [hours, minute ?? 0, ...(second ? [second] : [])].map(two).join(':');
}

/** A date or time as people write it, in the format of an input of this type. Anything else is left for it to refuse. */
export function inInputFormat(type: string | undefined, written: string, now = new Date(), locale?: string): string {
  const words = written.trim();
  const toDate = (part: string): string | undefined => dateParts(part, now, locale)?.map(two).join('-');
  if (type === 'date') return toDate(words) ?? words;
  if (type === 'time') return toTime(words) ?? words;
  if (type === 'month') return (monthIn(words) && toDate(`1 ${words}`)?.slice(0, 7)) || words;
  if (type !== 'datetime-local') return words;
  const [, day = '', clock = ''] =
    /^(.+?),?\s+(?:at\s+)?(\d{1,2}(?::\d\d){0,2}\s*(?:[ap]\.?m\.?)?)$/i.exec(words) ?? [];
  return toDate(day) && toTime(clock) ? `${toDate(day)}T${toTime(clock)}` : words;
}

/** What a value means for a checkbox. */
export function asChecked(value: string): boolean | undefined {
  if (/^(?:true|yes|y|on|1|check(?:ed)?|tick(?:ed)?|selected|enabled?|agreed?|accept(?:ed)?)$/i.test(value.trim()))
    return true;
  return /^(?:false|no|n|off|0|uncheck(?:ed)?|untick(?:ed)?|disabled?|)$/i.test(value.trim()) ? false : undefined;
}

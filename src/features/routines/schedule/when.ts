import { Cron } from 'croner';
import type { Recurrence } from '../../../core/routines/schedule';

const MINUTE_MS = 60_000;
const DAYS = ['sun', 'mon', 'tue', 'wed', 'thu', 'fri', 'sat'];
const DAY = '(?:sun|mon|tues?|wed(?:nes)?|thu(?:rs?)?|fri|sat(?:ur)?)(?:day)?s?';
const LIST = /\s*(?:,\s*and|,|and|&)\s*/;
const PARTS_OF_DAY: Record<string, number> = { morning: 9, afternoon: 15, evening: 18, night: 21 };
const USUAL_HOUR = 9;

const dayNumber = (name: string): number => DAYS.indexOf(name.slice(0, 3));

/** "At 7" is in the morning, unless the words say that it is later; "at 12" and "at 2" at night are past midnight. */
function hourIn(partOfDay: string, hour: number): number {
  if (hour === 12) return partOfDay === 'evening' || partOfDay === 'night' ? 0 : 12;
  const isAsWritten = partOfDay === 'morning' || hour === 0 || hour > 12 || (partOfDay === 'night' && hour <= 5);
  return isAsWritten ? hour : hour + 12;
}

function parseTime(words: string, partOfDay = 'morning'): string | undefined {
  if (/^(noon|midday|midnight)$/.test(words)) return words === 'midnight' ? '0 0' : '0 12';
  const [, hours, minutes = '0', half] =
    /^(\d{1,2})(?:[:.]([0-5]\d))?\s*(?:([ap])\.?m\.?|o['’]clock)?$/.exec(words) ?? [];
  const hour = Number(hours);
  if (!hours || hour > 23 || (half && (hour < 1 || hour > 12))) return undefined;
  return `${Number(minutes)} ${half ? (hour % 12) + (half === 'p' ? 12 : 0) : hourIn(partOfDay, hour)}`;
}

/** The last three fields of a cron pattern. */
function parseDays(words: string): string | undefined {
  if (/^(day|daily|)$/.test(words)) return '* * *';
  if (/^(week|work|working|business) ?days?$/.test(words)) return '* * 1-5';
  if (/^weekends?( days?)?$/.test(words)) return '* * 0,6';
  const date =
    /^month(?:ly)? on the (\d{1,2}|first|last)(?:st|nd|rd|th)?(?: day)?$|^(\d{1,2}|first|last)(?:st|nd|rd|th)?(?: day)? of (?:the|every|each) month$/.exec(
      words,
    );
  const day = (date?.[1] ?? date?.[2])?.replace('first', '1').replace('last', 'L');
  if (day) return day === 'L' || (Number(day) >= 1 && Number(day) <= 31) ? `${day} * *` : undefined;
  const named = words.replace(/^week(?:ly)? on /, '');
  const [, from, to] = new RegExp(`^(${DAY}) ?(?:to|through|-|–) ?(${DAY})$`).exec(named) ?? [];
  if (from && to) {
    const length = ((dayNumber(to) - dayNumber(from) + 7) % 7) + 1;
    return `* * ${Array.from({ length }, (_, offset) => (dayNumber(from) + offset) % 7).join(',')}`;
  }
  const names = named.split(LIST);
  return names.every((name) => new RegExp(`^${DAY}$`).test(name)) ? `* * ${names.map(dayNumber).join(',')}` : undefined;
}

function parseGap(words: string): Recurrence | undefined {
  if (/^every half (an )?hour$/.test(words)) return { everyMs: 30 * MINUTE_MS };
  const [, count = '1', unit] =
    /^(?:every|each) (?:(\d{1,4}) ?)?(min(?:ute)?|hour|hr)s?$/.exec(words.replace(/^hourly$/, 'every hour')) ?? [];
  if (!unit || Number(count) === 0) return undefined;
  return { everyMs: Number(count) * (unit.startsWith('min') ? 1 : 60) * MINUTE_MS };
}

/** Reads "every weekday at 9", "Mondays and Fridays at 5:30pm" or "every 2 hours": all of the words, or none. */
export function parseWhen(phrase: string): Recurrence | undefined {
  const words = phrase
    .toLowerCase()
    .replace(/\s+/g, ' ')
    .trim()
    .replace(/(?<!m)\.$|!$/, '');
  const gap = parseGap(words);
  if (gap) return gap;
  const inOrder = words.replace(/^(at .+?),? ((?:every|each|on|daily)\b.*)$/, '$2 $1');
  const [, days = '', part, times, laterPart] =
    /^(?:(?:every|each|on(?: the)?) ?)?(.*?) ?(morning|afternoon|evening|night)?s?(?:,? at (.+?))?(?: in the (morning|afternoon|evening))?$/.exec(
      inOrder,
    ) ?? [];
  const partOfDay = part ?? laterPart;
  const dayFields = days || partOfDay ? parseDays(days) : undefined;
  const clock = times
    ? times.split(LIST).map((time) => parseTime(time, partOfDay))
    : [`0 ${PARTS_OF_DAY[partOfDay ?? ''] ?? USUAL_HOUR}`];
  if (!dayFields || clock.includes(undefined)) return undefined;
  return { patterns: clock.map((time) => `${time} ${dayFields}`) };
}

/** The first time after `after`. Clock times follow the time zone, and so daylight saving; gaps do not. */
export function nextTime(recurrence: Recurrence, after: number, timezone?: string): number {
  if ('everyMs' in recurrence) return after + recurrence.everyMs;
  const times = recurrence.patterns.map((pattern) => new Cron(pattern, { timezone }).nextRun(new Date(after)));
  return Math.min(...times.map((time) => time?.getTime() ?? Infinity));
}

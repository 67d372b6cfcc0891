import { SECRET_TOKEN } from '../../lib/secrets';
import { currentLanguage } from '../../lib/text';
import { text } from './text';

const MINUTE = 60_000;
const DAY = 24 * 60 * MINUTE;
const UNITS: [Intl.RelativeTimeFormatUnit, number][] = [
  ['year', 365 * DAY],
  ['month', 30 * DAY],
  ['week', 7 * DAY],
  ['day', DAY],
  ['hour', 60 * MINUTE],
  ['minute', MINUTE],
];

/** "3 hours ago", or "in 2 days". */
export function ageOf(time: number, now = Date.now()): string {
  const unit = UNITS.find(([, length]) => Math.abs(now - time) >= length);
  if (!unit) return text.justNow();
  return new Intl.RelativeTimeFormat(currentLanguage()).format(Math.trunc((time - now) / unit[1]), unit[0]);
}

export const dateAndTimeOf = (time: number): string =>
  new Date(time).toLocaleString(currentLanguage(), { dateStyle: 'medium', timeStyle: 'short' });

export const withDots = (words: string): string => words.replace(SECRET_TOKEN, '••••••');

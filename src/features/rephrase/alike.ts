import { distance } from 'fastest-levenshtein';
import { stemmer } from 'stemmer';
import { wordsOf } from '../../core/words';
import { homeOfSite } from '../../planner/lexicons/known-sites';

/** From here up, a word may have two slips and still be known. */
const LONG_WORD = 6;

const consonantsOf = (word: string): string => word.replace(/[aeiouy]/g, '');
const sorted = (word: string): string => [...word].sort().join('');

/** Allows for a mended slip, a shortening or another ending. "Unpin" is not like "pin", nor "import" like "export". */
export function isLike(word: string, other: string): boolean {
  if (word === other || (homeOfSite(word) ?? 0) === homeOfSite(other)) return true;
  if (word.startsWith('un') !== other.startsWith('un') || /\d/.test(word + other)) return false;
  if (homeOfSite(word) && homeOfSite(other)) return false;
  const [short, long] = word.length < other.length ? [word, other] : [other, word];
  if (short.length > 2 && (sorted(short) === sorted(long) || stemmer(short) === stemmer(long))) return true;
  if (short[0] !== long[0] || short.length < 3) return false;
  const isShortened = short === consonantsOf(long) || (short.length > 3 && long.startsWith(short));
  const soundsAlike = long.length >= LONG_WORD && distance(consonantsOf(short), consonantsOf(long)) <= 1;
  return isShortened || (long.length > 3 && distance(short, long) <= (soundsAlike ? 2 : 1));
}

export const isAmong = (word: string, text: string): boolean => wordsOf(text).some((other) => isLike(word, other));

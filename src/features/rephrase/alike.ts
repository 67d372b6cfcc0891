import { distance } from 'fastest-levenshtein';
import { stemmer } from 'stemmer';
import { holdsWords, squash, wordsOf } from '../../lib/words';
import { homeOfSite } from '../../planner/lexicons/known-sites';
import { isFiller } from '../../planner/words/terms';

/** From here up, a word may have two slips and still be known. */
const LONG_WORD = 6;

export const consonantsOf = (word: string): string => word.replace(/[aeiouy]/g, '');
const sorted = (word: string): string => [...word].sort().join('');
export const hasSameLetters = (word: string, other: string): boolean => sorted(word) === sorted(other);

/** Allows for a mended slip, a shortening or another ending. "Unpin" is not like "pin", nor "import" like "export". */
export function isLike(word: string, other: string): boolean {
  if (word === other || (homeOfSite(word) ?? 0) === homeOfSite(other)) return true;
  if (word.startsWith('un') !== other.startsWith('un') || /\d/.test(word + other)) return false;
  if (homeOfSite(word) && homeOfSite(other)) return false;
  const [short, long] = word.length < other.length ? [word, other] : [other, word];
  if (short.length > 2 && (hasSameLetters(short, long) || stemmer(short) === stemmer(long))) return true;
  if (long === short + short.at(-1) && short.length > 1) return true;
  if (short.length >= LONG_WORD - 1 && long.slice(1) === short) return true;
  if (short[0] !== long[0] || short.length < 3) return false;
  // One consonant for another makes a new word of a short one: "post", "port".
  if (long.length < LONG_WORD && short.length === long.length && consonantsOf(short) !== consonantsOf(long))
    return false;
  const isShortened =
    (!/[aeiou]/.test(short) && new RegExp([...short].join('.*')).test(long) && /^[a-z]+$/.test(short)) ||
    (short.length > 3 && long.startsWith(short.replace(/s$/, '')));
  // A consonant may be lost or doubled, but one for another makes a new word: "invoices", "invites".
  const [few = '', more = ''] = [short, long].map((each) => consonantsOf(each).replace(/z/g, 's').replace(/k/g, 'c'));
  const soundsAlike =
    long.length >= LONG_WORD && distance(few, more) <= Math.min(1, Math.abs(few.length - more.length));
  return isShortened || (long.length > 3 && distance(short, long) <= (soundsAlike ? 2 : 1));
}

export const isLikeWordForWord = (these: string[], those: string[]): boolean =>
  these.length === those.length && these.every((word, at) => those[at] !== undefined && isLike(word, those[at]));

export const isAmong = (word: string, text: string): boolean => wordsOf(text).some((other) => isLike(word, other));

/** Figures that hurried typing has for words. */
const SOUNDS_LIKE: Record<string, string> = { 2: 'to', 4: 'for' };

/** Shorthand keeps a word's first letter and some of its consonants, in their order: "appt", "yr". */
const isShortFor = (short: string, word: string): boolean =>
  /^.[^aeiouy]+$/.test(short) && !isFiller(short) && new RegExp(`^${[...short].join('.*')}`).test(word);

/** A draft with its slips spelt as its rewrite has them, so that code can read it. Quotations and addresses stay. */
export function speltAs(draft: string, rewrite: string): string {
  const known = wordsOf(rewrite);
  const joined = rewrite.toLowerCase().match(/\p{L}+(?:['’-]\p{L}+)+/gu) ?? [];
  const added = known.filter((word) => !isAmong(word, draft));
  const likeOf = (word: string): string | undefined =>
    known.includes(word)
      ? word
      : (joined.find((other) => !isAmong(word, rewrite) && isLike(word, squash(other))) ??
        known.find((other) => isLike(word, other) && stemmer(word) !== stemmer(other)) ??
        added.find((other) => isShortFor(word, other) && !isAmong(word, rewrite)));
  return draft.replace(
    /"[^"]*"|“[^”]*”|(?<=^|\s)(?:([a-z]+)(?=$|[\s,;!?]|\.(?:\s|$))|([24])(?= ([a-z]+)))/g,
    (typed, word?: string, figure?: string, next = '') => {
      const spelt = figure && SOUNDS_LIKE[figure];
      if (!spelt) return (word && likeOf(word)) ?? typed;
      return !known.includes(figure) && holdsWords(rewrite, `${spelt} ${likeOf(next as string) ?? next}`)
        ? spelt
        : typed;
    },
  );
}

import { distance } from 'fastest-levenshtein';
import { stemmer } from 'stemmer';
import { fold, holdsWords, splitCamelCase, squash, wordsOf } from '../../lib/words';

const FILLER = new Set(
  'a an the my our your his her their its this that these those of to for in into on at from with by and or is are be as it me i please'.split(
    ' ',
  ),
);

export const isFiller = (word: string): boolean => FILLER.has(word);

const REMEMBERED = 20_000;

/** Each name of a page is compared with several phrases, and stemming it is most of the cost. */
function remembering<Value>(compute: (text: string) => Value): (text: string) => Value {
  const known = new Map<string, Value>();
  return (text) => {
    if (known.size > REMEMBERED) known.clear();
    let value = known.get(text);
    if (value === undefined) known.set(text, (value = compute(text)));
    return value;
  };
}

/** A name squashed for comparing. Symbols stay where there is no word. */
const spellingOf = remembering((text) => squash(text) || fold(text).replace(/\s+/g, ''));

/** The stemmer cuts "status" shorter than "statuses". */
function stemOf(word: string): string {
  const stem = stemmer(word);
  return stem.endsWith('us') ? stemmer(stem) : stem;
}

/** The stems of the words that carry meaning; of all the words where none does. */
export const termsOf = remembering((text): readonly string[] => {
  const words = wordsOf(text);
  const meaningful = words.filter((word) => !FILLER.has(word));
  return (meaningful.length > 0 ? meaningful : words).map(stemOf);
});

/** The words of an identifier such as `firstName` or `btn-save_all`. */
export function identifierWords(identifier: string): string {
  return splitCamelCase(identifier).replace(/[^\p{L}\p{N}]+/gu, ' ');
}

/** 1 for the same term, less for a slip of the keys or a shortened word, else 0. Numbers have no near misses. */
function termLikeness(a: string, b: string): number {
  if (a === b) return 1;
  const shorter = Math.min(a.length, b.length);
  const gap = Math.abs(a.length - b.length);
  if (shorter < 4 || /\d/.test(a + b)) return 0;
  if (gap <= 4 && (a.startsWith(b) || b.startsWith(a))) return 0.8;
  return shorter >= 5 && gap <= 1 && a[0] === b[0] && distance(a, b) <= (shorter >= 8 ? 2 : 1) ? 0.8 : 0;
}

/** The share of `wanted` that `offered` holds, from 0 to 1. */
export function coverage(wanted: readonly string[], offered: readonly string[]): number {
  if (wanted.length === 0) return 0;
  const best = (term: string): number => offered.reduce((most, other) => Math.max(most, termLikeness(term, other)), 0);
  return wanted.reduce((sum, term) => sum + best(term), 0) / wanted.length;
}

/** As `holdsWords`, where the phrase may also be a symbol. */
export function holdsPhrase(text: string, phrase: string): boolean {
  return wordsOf(phrase).length > 0 ? holdsWords(text, phrase) : text.includes(phrase.trim());
}

/** From here up, a name differs from the phrase only in case or accents. */
export const SAME_LETTERS = 0.98;
/** From here up, it is spelt the same, apart from spaces and punctuation. */
export const SAME_SPELLING = 0.96;
/** From here up, a name is the phrase itself, apart from case, punctuation or word endings. */
export const SAME_NAME = 0.9;
/** From here up, only small words tell them apart: "Sign in" and "Sign on". */
export const SAME_TERMS = 0.85;
/** From here up, a name holds every word of the phrase. */
export const HOLDS_ALL = 0.6;

/** Shares of a phrase's terms, as `coverage` gives them. `all` allows for a slip or another ending. */
export const COVERS = { all: 0.9, most: 0.8, half: 0.5 };

/** How well a name answers to a phrase, from 0 to 1. */
export function nameScore(phrase: string, name: string): number {
  if (!name.trim() || !phrase.trim()) return 0;
  if (phrase.trim() === name.trim()) return 1;
  if (fold(phrase.trim()) === fold(name.trim())) return SAME_LETTERS;
  if (spellingOf(phrase) === spellingOf(name)) return SAME_SPELLING;
  const [wanted, offered] = [termsOf(phrase), termsOf(name)];
  const [found, used] = [coverage(wanted, offered), coverage(offered, wanted)];
  // "Sign in" and "Sign on" share their one meaningful term, so only the phrase's own small words can tell them apart.
  if (found === 1 && used === 1) return holdsPhrase(name, phrase) || wanted.length > 1 ? SAME_NAME : SAME_TERMS;
  // The weights only order names within a band: none lifts a name into the band above.
  if (found >= COVERS.most) return HOLDS_ALL + 0.2 * used * found + (holdsPhrase(name, phrase) ? 0.05 : 0);
  return 0.4 * found + 0.15 * used;
}

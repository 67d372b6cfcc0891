import { stemmer } from 'stemmer';
import { type Shape, SHAPES } from '../../../core/routines/recipe';
import { fold } from '../../../lib/words';
import { QUOTED } from '../../../planner/words/quotes';
import { LOOKS, DELETES, MAKES, MAY_MAKE, SETS, SMALL } from './vocabulary';

export interface Place {
  start: number;
  end: number;
}

export interface Token extends Place {
  word: string;
  stem: string;
}

/** Words of a request that may be a value. `text` is without the quotation marks or the currency sign. */
export interface Span extends Place {
  text: string;
  isQuoted?: boolean;
}

const CAPITALISED = String.raw`\p{Lu}[\p{L}\p{M}]*(?:(?:-|['’](?!s\b))[\p{L}\p{M}]+)*`;
const FORMS: Record<Shape, string> = {
  email: String.raw`[^\s@,;:()<>]+@[\p{L}\d-]+(?:\.[\p{L}\d-]+)+`,
  url: String.raw`(?:https?://|www\.)[^\s,;()]*[^\s,;().!?]`,
  date: String.raw`\d{4}-\d\d-\d\d|\d\d?[./]\d\d?[./]\d{2,4}`,
  phone: String.raw`(?!\d+\.\d\d?(?!\d))[+(]?\d(?:[ ().-]{0,2}\d){6,}`,
  number: String.raw`-?\d+(?:[.,]\d+)*`,
  code: String.raw`(?!e-mail)(?:[\p{L}\d]+(?:[-_./:][\p{L}\d]+)*[-_./:]?\d[\p{L}\d]*|\d+\p{L}[\p{L}\d]*|\p{Ll}+(?:[-_]\p{Ll}+)+)`,
  name: `${CAPITALISED}(?: (?:& )?${CAPITALISED})*`,
  text: '.+',
};
const WHOLE = new Map(SHAPES.map((shape) => [shape, new RegExp(`^(?:${FORMS[shape]})$`, 'su')]));
const TYPED = SHAPES.filter((shape) => shape !== 'text').map((shape) => `(?:${FORMS[shape]})`);
const LITERAL = new RegExp(
  String.raw`(?<quote>${QUOTED.source})|(?<![\p{L}\d])[\p{Sc}#]?(?<bare>${TYPED.join('|')})(?![\p{L}\d@]|[-_./:][\p{L}\d])\p{Sc}?`,
  'gu',
);

export const hasShape = (value: string, shape: Shape): boolean => WHOLE.get(shape)?.test(value) === true;
export const shapeOf = (value: string): Shape => SHAPES.find((shape) => hasShape(value, shape)) ?? 'text';
export const isWords = (shape: Shape): boolean => shape === 'name' || shape === 'text';

export const overlaps = (one: Place, other: Place): boolean => one.start < other.end && other.start < one.end;
export const outside = <Each extends Place>(all: Each[], taken: Place[]): Each[] =>
  all.filter((each) => !taken.some((place) => overlaps(each, place)));

export function tokensOf(words: string): Token[] {
  return Array.from(words.matchAll(/[\p{L}\p{N}\p{M}]+/gu), ({ 0: text, index }) => {
    const word = fold(text);
    return { word, stem: stemmer(word), start: index, end: index + text.length };
  });
}

export const stemsOf = (words: string): string[] => tokensOf(words).flatMap((t) => (SMALL.has(t.word) ? [] : t.stem));

/** A word that any request may have, whatever it is about. */
export const isCommon = ({ word, stem }: Token): boolean =>
  SMALL.has(word) || [SETS, MAKES, MAY_MAKE, DELETES, LOOKS].some((verbs) => verbs.has(stem));

export const spanAt = (words: string, start: number, end: number): Span => ({
  start,
  end,
  text: words.slice(start, end),
});

/** From the start of the first place to the end of the last. */
export function spanOver(words: string, places: Place[]): Span | undefined {
  const [first, last] = [places[0], places.at(-1)];
  return first && last && spanAt(words, first.start, last.end);
}

export const opensSentence = (words: string, { start }: Place): boolean =>
  /(?:^|[.!?]\s)\s*$/.test(words.slice(0, start));

/** What is plainly a value: a quotation, an address, a figure, a proper name. `isKnown` words open no name at a sentence's start. */
export function literalsIn(words: string, isKnown: (token: Token) => boolean = isCommon): Span[] {
  return [...words.matchAll(LITERAL)].flatMap(({ 0: whole, index: start, groups }): Span[] => {
    const { quote, bare = '' } = groups ?? {};
    const span = { start, end: start + whole.length, text: bare };
    if (quote) return [{ ...span, text: quote.slice(1, -1), isQuoted: true }];
    if (shapeOf(bare) !== 'name') return [span];
    const [first, second] = tokensOf(whole);
    if (!first || (first.word !== 'i' && !(opensSentence(words, span) && isKnown(first)))) return [span];
    return second ? [spanAt(words, start + second.start, span.end)] : [];
  });
}

/** Where a request has a value, whatever its letter case and punctuation, and with 18.5 for 18.50. */
export function findSpan(words: string, value: string, taken: Place[] = []): Span | undefined {
  const wanted = tokensOf(value).map(({ word }) => word);
  const literals = outside(literalsIn(words), taken);
  const same = literals.find(({ text }) =>
    hasShape(value, 'number')
      ? text === value || Number(text) === Number(value)
      : tokensOf(text).reduce((all, { word }) => all + word, '') === wanted.join(''),
  );
  if (same || wanted.length === 0) return same;
  // Half of an address or a figure is no value, but a first name is.
  const whole = literals.filter(({ text, isQuoted }) => isQuoted || shapeOf(text) !== 'name');
  const tokens = tokensOf(words);
  return outside(
    tokens.flatMap((_, at) =>
      wanted.every((word, i) => tokens[at + i]?.word === word)
        ? (spanOver(words, tokens.slice(at, at + wanted.length)) ?? [])
        : [],
    ),
    [...taken, ...whole],
  )[0];
}

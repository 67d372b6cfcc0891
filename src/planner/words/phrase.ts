import { fold } from '../../lib/words';
import type { Span } from './clauses';
import { masked, maskQuotes } from './quotes';

/**
 * Wordings, parted by commas. Each is a regular expression over whole words, whatever their case and accents, in which
 * `*` ends a stem, `…` is a gap that is not part of the match, and `^` and `$` are the ends of the phrase.
 */
export type Wordings = string;

export interface Match {
  spans: Span[];
  start: number;
  end: number;
  /** Characters matched, without the gaps. */
  size: number;
  /** The wording opens with a gap, so other words are expected before it. */
  floats: boolean;
}

const LETTER = '[a-z0-9_а-я]';
const ADDRESS = /(?<![^\s,;])[^\s,;]*[\p{L}\d][.@:][\p{L}\d/][^\s,;]*(?<![.!?])/gu;
const EDGES = /^[\s,.;:!?¿¡'’–—-]+|[\s,.;:!?'’–—-]+$/g;

/** Keeps the length, so that a place in the result is the same place in the text. */
const foldInPlace = (text: string): string =>
  text.toLowerCase().length === text.length
    ? text.toLowerCase().replace(/[^\0-\x7f…]/g, (letter) => (letter === '’' ? "'" : (fold(letter)[0] ?? letter)))
    : foldInPlace(text.replaceAll('İ', 'I'));

const compiled = new Map<Wordings, { pattern: RegExp; floats: boolean }[]>();

function compile(wording: string): { pattern: RegExp; floats: boolean } {
  const parts = foldInPlace(wording)
    .split('…')
    .map((part) => part.trim())
    .filter(Boolean)
    .map((part) =>
      part
        .replaceAll('*', `${LETTER}*`)
        .replaceAll(' ?', String.raw`\s*`)
        .replaceAll(' ', String.raw`\s+`)
        .replaceAll('^', `(?<!${LETTER}.*)`)
        .replaceAll('$', `(?!.*${LETTER})`),
    )
    .map((part, i) => `(?<!${LETTER})(?<part${i}>${part})(?:(?<=')|(?!${LETTER}|'[a-z]))`);
  return { pattern: new RegExp(parts.join('.+?'), 'ds'), floats: wording.startsWith('…') };
}

function patternsOf(wordings: Wordings): { pattern: RegExp; floats: boolean }[] {
  let patterns = compiled.get(wordings);
  if (!patterns) compiled.set(wordings, (patterns = wordings.split(/,\s+/).filter(Boolean).map(compile)));
  return patterns;
}

/** Some of the user's words, from which those that have been understood are taken out. Quotes and addresses never match. */
export class Phrase {
  private constructor(
    readonly typed: string,
    private readonly key: string,
  ) {}

  static of(text: string, opaque = ADDRESS): Phrase {
    const plain = maskQuotes(text).replace(opaque, masked);
    return new Phrase(text, foldInPlace(plain).replace(/(?<=\S)-(?=\S)/g, ' '));
  }

  /** What is left, as it was typed. */
  get text(): string {
    return this.typed.replace(/\s+/g, ' ').replace(EDGES, '');
  }

  get isEmpty(): boolean {
    return !/[\p{L}\d]/u.test(this.typed) && !this.key.includes('_');
  }

  /** The first match of each wording. */
  matches(wordings: Wordings): Match[] {
    return patternsOf(wordings).flatMap(({ pattern, floats }) => {
      const spans = Object.values(pattern.exec(this.key)?.indices?.groups ?? {}) as Span[];
      const [first, last] = [spans[0], spans.at(-1)];
      if (!first || !last) return [];
      const size = spans.reduce((sum, [start, end]) => sum + end - start, 0);
      return [{ spans, size, floats, start: first[0], end: last[1] }];
    });
  }

  /** The earliest match, and of those the longest. */
  find(wordings: Wordings): Match | undefined {
    return this.matches(wordings).sort((a, b) => a.start - b.start || b.size - a.size)[0];
  }

  has(wordings: Wordings): boolean {
    return patternsOf(wordings).some(({ pattern }) => pattern.test(this.key));
  }

  /** The first key of a table whose wordings occur. */
  which<Key extends string>(table: Partial<Record<Key, Wordings>>): Key | undefined {
    return (Object.keys(table) as Key[]).find((key) => this.has(table[key] ?? ''));
  }

  startsWith(wordings: Wordings): boolean {
    const match = this.find(wordings);
    return match !== undefined && this.slice(0, match.start).isEmpty;
  }

  slice(start: number, end?: number): Phrase {
    return new Phrase(this.typed.slice(start, end), this.key.slice(start, end));
  }

  blank({ spans }: Pick<Match, 'spans'>): Phrase {
    const blanked = (text: string): string =>
      spans.reduce((rest, [start, end]) => rest.slice(0, start) + ' '.repeat(end - start) + rest.slice(end), text);
    return new Phrase(blanked(this.typed), blanked(this.key));
  }

  /** Takes out every match. */
  without(...wordings: Wordings[]): Phrase {
    const match = this.find(wordings.join(', '));
    return match ? this.blank(match).without(...wordings) : this;
  }

  /** Takes out the matches that stand first. */
  withoutOpening(wordings: Wordings): Phrase {
    const match = this.find(wordings);
    return match && this.slice(0, match.start).isEmpty ? this.blank(match).withoutOpening(wordings) : this;
  }

  /** Takes out the matches that stand first or last. */
  trimmed(wordings: Wordings): Phrase {
    const rest = this.withoutOpening(wordings);
    const last = rest.matches(wordings).find((match) => rest.slice(match.end).isEmpty);
    return last ? rest.blank(last).trimmed(wordings) : rest;
  }

  /** What stands before the first match, and after it. */
  cut(wordings: Wordings): [Phrase, Phrase?] {
    const match = this.find(wordings);
    return match ? [this.slice(0, match.start), this.slice(match.end)] : [this];
  }

  /** The places of a pattern of punctuation, which needs the `g` flag. */
  marks(pattern: RegExp): Span[] {
    return Array.from(this.key.matchAll(pattern), ({ index, 0: mark }) => [index, index + mark.length]);
  }

  /** The places of every match. */
  places(wordings: Wordings): Span[] {
    const match = this.find(wordings);
    return match ? [[match.start, match.end], ...this.blank(match).places(wordings)] : [];
  }

  /** The items of a list parted by commas and `joiners`. */
  items(joiners: Wordings): Phrase[] {
    const gaps = [...this.marks(/[,&]/g), ...this.places(joiners)].sort(([a], [b]) => a - b);
    const starts = [0, ...gaps.map(([, end]) => end)];
    return starts.map((start, i) => this.slice(start, gaps[i]?.[0])).filter((item) => !item.isEmpty);
  }
}

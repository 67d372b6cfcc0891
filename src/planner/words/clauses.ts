import { maskQuotes } from './quotes';

export type Span = [start: number, end: number];
export type Gap = 'stop' | 'line' | 'pause' | 'colon' | 'then' | 'and' | 'or' | 'but';
type Places = Partial<Record<Gap, Span[]>>;

/** A stop stays with its sentence, as a question mark says what the sentence is. */
const ENGLISH = {
  stop: /(?<=[.!?])(?=\s)/g,
  line: /;(?=\s|$)|\n/g,
  pause: /,/g,
  then: /(?<=\s)(?:then|after that)(?=,?\s)/gi,
  and: /(?<=\s)and(?=\s)/gi,
  but: /(?<=\s)but(?=\s)/gi,
};

/**
 * Cuts a request at its gaps, never inside a quotation. "And" and commas also part the items of a list, so `begins` says
 * whether the next piece starts a clause or goes on with the one so far. `own` takes the place of the English gaps.
 */
export function clauseSpans(
  request: string,
  begins: (gaps: Gap[], soFar: Span, next: Span) => boolean,
  own: Places = {},
): Span[] {
  const plain = maskQuotes(request);
  const placesOf = (pattern: RegExp): Span[] =>
    Array.from(plain.matchAll(pattern), ({ index, 0: mark }) => [index, index + mark.length]);
  const places: Places = Object.fromEntries(Object.entries(ENGLISH).map(([gap, mark]) => [gap, placesOf(mark)]));
  const marks = Object.entries({ ...places, ...own })
    .flatMap(([gap, spans]) => spans.map(([start, end]) => ({ gap: gap as Gap, start, end })))
    .sort((a, b) => a.start - b.start);

  const clauses: Span[] = [];
  let from = 0;
  let gaps: Gap[] = [];
  for (const { gap, start, end } of [...marks, { gap: 'stop' as const, start: plain.length, end: plain.length }]) {
    if (plain.slice(from, start).trim()) {
      const last = clauses.at(-1);
      if (last && !begins(gaps, last, [from, start])) last[1] = start;
      else clauses.push([from, start]);
      gaps = [];
    }
    gaps.push(gap);
    from = Math.max(from, end);
  }
  return clauses;
}

/** The clauses of an English request. `begins` is given the clause so far, the joint, and all that follows it. */
export function splitClauses(
  request: string,
  begins: (gaps: Gap[], words: { before: string; joint: string; after: string }) => boolean,
): string[] {
  const spans = clauseSpans(request, (gaps, [start, end], [next]) =>
    begins(gaps, {
      before: request.slice(start, end).trim(),
      joint: request.slice(end, next),
      after: request.slice(next).trim(),
    }),
  );
  // A joint with nothing after it may be a value, as in "press ,".
  const lastEnd = request.replace(/;\s*$/, '').length;
  return spans.map(([start, end], i) => request.slice(start, spans[i + 1] ? end : lastEnd).trim());
}

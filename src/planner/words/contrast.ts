import { patternFor } from './literals';
import { maskQuotes } from './quotes';
import { coverage, termsOf } from './terms';

const SIDE = String.raw`\p{Lu}\p{L}+(?: \p{Lu}\p{L}+)+|[^\s,;]*[^\s,.;!]`;
const CONTRAST = new RegExp(
  String.raw`(${SIDE}),? (?:(?:not|instead of|rather than)(?: an?| the)?|than an?) (${SIDE})(?=[,.;!]|$)`,
  'u',
);

/** The two sides of a correction: in "it is Leeds, not York", Leeds comes and York goes. */
export function contrastIn(request: string): { comes: string; goes: string } | undefined {
  const words = maskQuotes(request);
  const found = CONTRAST.exec(words);
  const [, nearest, goes] = found ?? [];
  // A figure is set against the figure before it, however far back that stands.
  const isFigure = /^\d+$/.test(goes ?? '') && !/\d/.test(nearest ?? '');
  const comes = isFigure
    ? words
        .slice(0, found?.index)
        .match(/\b\d+\b/g)
        ?.at(-1)
    : nearest;
  return comes && goes ? { comes, goes } : undefined;
}

/**
 * A line with one part corrected, where the request sets that part against the value and the line has it. A value that
 * repeats the rest of the line is the whole new line.
 */
export function correctedLine(line: string, value: string, request: string, old: string): string | undefined {
  const { comes, goes } = contrastIn(request) ?? { comes: value, goes: old };
  const isOfValue = value === comes || value.endsWith(` ${goes}`);
  if (!goes || !isOfValue || line.match(patternFor(goes))?.length !== 1) return undefined;
  // A whole name is not put in the place of half of one.
  if (comes.split(' ').length > goes.split(' ').length) return undefined;
  const rest = line.replace(patternFor(goes), '');
  return /\p{L}/u.test(rest) && !/@/.test(line) && coverage(termsOf(comes), termsOf(rest)) === 0
    ? line.replace(patternFor(goes), () => comes)
    : undefined;
}

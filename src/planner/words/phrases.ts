import type { CommandRule } from '../../core/command';
import type { Step } from '../../core/step';
import type { Tab } from '../../core/tabs';

const QUOTED = /"[^"]*"|“[^”]*”|„[^“”]*[“”]|«[^»]*»|`[^`]*`|(?<![\p{L}\d])['‘][^'’]*['’](?![\p{L}\d])/gu;
const OPENING =
  /^(?:(?:please|pls|plz|kindly|now|just|ok(?:ay)?|hey|also|first|(?:can|could|would|will) you|i (?:want|need|would like) you to|go ahead and)[,\s]+)+/i;

export function withoutCourtesy(clause: string, { keepEnding = false } = {}): string {
  const isPoliteQuestion = /^(?:please\s+)?(?:can|could|would|will) you\b/i.test(clause.trim());
  const words = clause.trim().replace(OPENING, '');
  if (keepEnding) return words;
  const ending = isPoliteQuestion ? /[.!?]{1,3}$/ : /[.!]{1,3}$/;
  return words
    .replace(ending, '')
    .replace(/(?<!\bno,?)(?:,?\s(?:please|pls|plz|thanks|thx|thank you|for me)){1,3}$/i, '')
    .trim();
}

export function isQuoted(words: string): boolean {
  return words.match(QUOTED)?.[0] === words;
}

export function unquote(words: string): string {
  const trimmed = words.trim();
  return isQuoted(trimmed) ? trimmed.slice(1, -1) : trimmed;
}

/** `separator` needs the `g` flag. */
export function splitOutsideQuotes(words: string, separator: RegExp): string[] {
  // Runs of white space are blanked too, or a pasted page of it would make the separators backtrack.
  const blanked = words
    .replace(QUOTED, (quoted) => '_'.repeat(quoted.length))
    .replace(/\s{40,}/g, (gap) => '_'.repeat(gap.length));
  const parts: string[] = [];
  let from = 0;
  for (const { index, 0: match } of blanked.matchAll(separator)) {
    parts.push(words.slice(from, index));
    from = index + match.length;
  }
  return [...parts, words.slice(from)].filter((part) => part.trim());
}

export const step = (action: string, input: Step['input'] = {}): Step => ({ action, input });

/** A rule whose pattern must take the whole clause, in any letter case. `build` gets the pattern's groups. */
export function rule(
  pattern: string,
  build: (groups: (string | undefined)[], openTabs: readonly Tab[]) => Step | Step[] | undefined,
): CommandRule {
  let compiled: RegExp | undefined;
  return (clause, openTabs) => {
    const match = (compiled ??= new RegExp(`^(?:${pattern.replaceAll(' ', String.raw`\s{1,9}`)})$`, 'isu')).exec(
      clause,
    );
    const built = match && build(match.slice(1), openTabs);
    return built ? [built].flat() : undefined;
  };
}

export const QUOTED = /"[^"]*"|“[^”]*”|„[^“”]*[“”]|«[^»]*»|`[^`]*`|(?<![\p{L}\d])['‘][^'’]*['’](?![\p{L}\d])/gu;

export const isQuoted = (words: string): boolean => words.match(QUOTED)?.[0] === words;

export function unquote(words: string): string {
  const trimmed = words.trim();
  return isQuoted(trimmed) ? trimmed.slice(1, -1) : trimmed;
}

export const masked = (words: string): string => '_'.repeat(words.length);

/** Keeps the length, so that a place in the result is the same place in the words. */
export const maskQuotes = (words: string): string => words.replace(QUOTED, masked);

/** `separator` needs the `g` flag. */
export function splitOutsideQuotes(words: string, separator: RegExp): string[] {
  // Runs of white space are masked too, or a pasted page of it would make the separators backtrack.
  const gaps = [
    ...maskQuotes(words)
      .replace(/\s{40,}/g, masked)
      .matchAll(separator),
  ];
  const starts = [0, ...gaps.map(({ index, 0: gap }) => index + gap.length)];
  return starts.map((start, i) => words.slice(start, gaps[i]?.index)).filter((part) => part.trim());
}

/** `find` stands once in the text, or is empty for its end. */
export interface TextChange {
  find: string;
  replace: string;
}

export const BULLET = /^\s*(?:[-*•+]|\d+[.)])(?: \[[ x]\])? /;

export const standsOnceIn = (whole: string, words: string): boolean =>
  words !== '' && whole.includes(words) && whole.indexOf(words) === whole.lastIndexOf(words);

/** Takes in the lines before, and then those after, until the passage stands only once. */
export function changeOfLine(lines: string[], at: number, replacement: string[]): TextChange {
  const whole = lines.join('\n');
  let from = replacement.length === 0 && at > 0 ? at - 1 : at;
  let to = at + 1;
  const passage = (): string => lines.slice(from, to).join('\n');
  const isRepeated = (): boolean => !standsOnceIn(whole, passage());
  while (from > 0 && isRepeated()) from--;
  while (to < lines.length && isRepeated()) to++;
  return {
    find: passage(),
    replace: [...lines.slice(from, at), ...replacement, ...lines.slice(at + 1, to)].join('\n'),
  };
}

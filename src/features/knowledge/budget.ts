import { estimateTokens } from '../../core/models/model';

const SHRINK = 0.95;
/** A tidy ending is worth a fifth of the text at most. */
const LEAST_KEPT = 0.8;
/** What a chat template adds around each message. */
export const MESSAGE_TOKENS = 8;

/** The longest start of a text that fits, ending at a line, a sentence or a word where one is near. */
export function startThatFits(text: string, tokens: number): string {
  // No text is more than four characters a token, so the rest need not be measured.
  let length = Math.min(text.length, Math.max(0, Math.floor(tokens * 4)));
  while (length > 0 && estimateTokens(text.slice(0, length)) > tokens) length = Math.floor(length * SHRINK);
  if (length === text.length) return text;
  const start = text.slice(0, length);
  const ends = ['\n', '. ', '。', ' '].map((mark) => start.lastIndexOf(mark) + 1);
  return start.slice(0, ends.find((end) => end > length * LEAST_KEPT) ?? length).replace(/[\ud800-\udbff]$/, '');
}

/** The first items whose texts fit together. */
export function firstThatFit<Item>(items: Item[], tokens: number, textOf: (item: Item) => string): Item[] {
  let left = tokens;
  const tooMany = items.findIndex((item) => (left -= estimateTokens(textOf(item)) + MESSAGE_TOKENS) < 0);
  return tooMany < 0 ? items : items.slice(0, tooMany);
}

import { QUOTED } from './quotes';

/**
 * Quoted words are a value, whatever they say. Sealing turns them into characters that no pattern takes for a word,
 * a space or a comma, so a request can be cut up freely and each piece still gives its quotations back.
 */
const BASE = 0xe000;

export const SEALED = String.raw`\ue100[\ue000-\ue0ff]*\ue101`;

export function seal(value: string): string {
  const bytes = Array.from(new TextEncoder().encode(value), (byte) => String.fromCharCode(BASE + byte));
  return `\ue100${bytes.join('')}\ue101`;
}

export const sealQuotes = (request: string): string => request.replace(QUOTED, (quoted) => seal(quoted.slice(1, -1)));

/** The words with their quotations back, each between two `mark`s. */
export function unseal(words: string, mark = ''): string {
  return words.replace(new RegExp(SEALED, 'g'), (sealed) => {
    const bytes = Uint8Array.from(sealed.slice(1, -1), (character) => character.charCodeAt(0) - BASE);
    return mark + new TextDecoder().decode(bytes) + mark;
  });
}

export const isSealed = (words: string): boolean => new RegExp(`^${SEALED}$`).test(words.trim());
export const quotationsIn = (words: string): string[] =>
  (words.match(new RegExp(SEALED, 'g')) ?? []).map((sealed) => unseal(sealed));

/** The groups of a pattern that takes all of the words, in any letter case; none where it does not. */
export function parts(words: string, pattern: string): (string | undefined)[] {
  return new RegExp(`^(?:${pattern})$`, 'isu').exec(words.trim())?.slice(1) ?? [];
}

export const says = (words: string, pattern: string): boolean =>
  new RegExp(String.raw`\b(?:${pattern})\b`, 'iu').test(words);

export const splitList = (words: string): string[] =>
  words
    .split(/\s*,\s+(?:and\s+)?|,(?!\d)|\s+(?:and|&|as well as)\s+/i)
    .map((item) => item.trim())
    .filter(Boolean);

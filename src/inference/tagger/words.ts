import type { Tokenizer } from '@huggingface/tokenizers';

/** An address, a code or a figure is one word, whatever signs it has inside. */
const WORD =
  /https?:\/\/\S*[\p{L}\p{N}/]|['’]s\b|[\p{L}\p{N}]+(?:(?:[-./@_+]|(?<=\d)[,:](?=\d)|['’](?!s\b))[\p{L}\p{N}]+)*|\S/giu;
const MOST_PIECES = 8;

const CASES = [/^[^\p{Lu}]*$/u, /^\p{Lu}\P{Lu}*$/u, /./u];
const FORMS = [/\w@\w/, /:\/\/|^\p{L}+\.\p{L}/u, /^\d{1,3}$/, /^[\d.,]+$/, /^[\d\W]{5,}$/, /\d/, /\p{L}/u, /./u];

export interface Word {
  start: number;
  end: number;
}

/** What the tagger takes of each word, besides the encoder's view of it. */
export type WordInputs = Record<'first_pieces' | 'last_pieces' | 'cases' | 'forms', number[]>;

export const wordsIn = (text: string): Word[] =>
  [...text.matchAll(WORD)].map(({ 0: word, index }) => ({ start: index, end: index + word.length }));

/** The encoder is blind to capitals and to spaces beside a sign, so those are told apart from its tokens. */
export function inputsFor(tokenizer: Tokenizer, text: string): { ids: number[]; words: WordInputs } {
  const [opening = 0, closing = 0] = tokenizer.encode('').ids;
  const ids = [opening];
  const words: WordInputs = { first_pieces: [], last_pieces: [], cases: [], forms: [] };
  for (const { start, end } of wordsIn(text)) {
    const word = text.slice(start, end);
    const pieces = tokenizer.encode(word, { add_special_tokens: false }).ids.slice(0, MOST_PIECES);
    const isJoined = /\S/.test(text.charAt(start - 1));
    words.first_pieces.push(ids.length);
    words.last_pieces.push(ids.push(...pieces) - 1);
    words.cases.push(CASES.findIndex((pattern) => pattern.test(word)));
    words.forms.push(2 * FORMS.findIndex((pattern) => pattern.test(word)) + Number(isJoined));
  }
  return { ids: [...ids, closing], words };
}

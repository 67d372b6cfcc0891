let segmenter: Intl.Segmenter | undefined;

const UNSPACED_SCRIPT = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]/u;

/** Lower case, without accents: "Żółć" and "zolc" fold alike. */
export function fold(text: string): string {
  return text
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]/g, '')
    .toLowerCase()
    .replaceAll('ł', 'l')
    .replaceAll('ß', 'ss')
    .normalize('NFC');
}

/** The folded words of a text in any script. */
export function wordsOf(text: string): string[] {
  const runs = fold(text).match(/[\p{L}\p{N}\p{M}]+/gu) ?? [];
  if (!UNSPACED_SCRIPT.test(text)) return runs;
  const words = (segmenter ??= new Intl.Segmenter(undefined, { granularity: 'word' }));
  return runs.flatMap((run) => Array.from(words.segment(run), ({ segment }) => segment));
}

/** Letters and digits only, so that "Sign-in", "sign in" and "signin" are equal. */
export const squash = (text: string): string => wordsOf(text).join('');

export const splitCamelCase = (identifier: string): string => identifier.replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2');

/** With a space at each end, so that one is found in another only as whole words. */
export const phraseOf = (words = ''): string => ` ${wordsOf(words).join(' ')} `;

/** Whether `text` holds the words of `phrase`, whole and in order. */
export function holdsWords(text: string, phrase: string): boolean {
  const words = phraseOf(phrase);
  return words.trim() !== '' && phraseOf(text).includes(words);
}

/** For comparing words, not for showing them. `pluralize` would part "cookie" from "cookies", which it makes "cooky". */
export const withoutPluralS = (word: string): string => (word.length > 3 ? word.replace(/(?<!s)s$/, '') : word);

import { fold, wordsOf } from '../lib/words';

/** Latin letters that a page can swap for Cyrillic or Greek ones that look the same. */
const LOOK_ALIKES = new Map([...'аеорсухіѕтмкнвοαενρτ'].map((letter, i) => [letter, 'aeopcyxistmkhboaevpt'.charAt(i)]));

function plainWords(text: string): string {
  const words = wordsOf(text.replace(/\p{Cf}/gu, ''));
  const inLatin = (word: string): string => [...word].map((letter) => LOOK_ALIKES.get(letter) ?? letter).join('');
  return words.map((word) => (/[a-z]/.test(word) ? inLatin(word) : word)).join(' ');
}

export interface Vocabulary {
  isIn(text: string): boolean;
  begins(text: string): boolean;
  isAllOf(text: string): boolean;
}

/** One line a language. Phrases are separated by commas, and `*` stands for any ending. */
export function vocabulary(...lines: string[]): Vocabulary {
  let pattern: RegExp | undefined;
  const find = (text: string): RegExpExecArray | null => {
    const phrases = (): string[] => lines.flatMap((line) => fold(line).split(', ')).sort((a, b) => b.length - a.length);
    pattern ??= new RegExp(`(?<![^ ])(?:${phrases().join('|').replaceAll('*', '[^ ]*')})(?![^ ])`, 'u');
    return pattern.exec(plainWords(text));
  };
  return {
    isIn: (text) => find(text) !== null,
    begins: (text) => find(text)?.index === 0,
    isAllOf: (text) => ((match) => match !== null && match[0] === match.input)(find(text)),
  };
}

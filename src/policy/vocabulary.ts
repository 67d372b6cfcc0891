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
  /** By a phrase of another language than English. */
  isForeignIn(text: string): boolean;
}

function finder(lines: string[]): (text: string) => RegExpExecArray | null {
  let pattern: RegExp | undefined;
  const phrases = (): string[] => lines.flatMap((line) => fold(line).split(', ')).sort((a, b) => b.length - a.length);
  return (text) => {
    pattern ??= new RegExp(`(?<![^ ])(?:${phrases().join('|').replaceAll('*', '[^ ]*')})(?![^ ])`, 'u');
    return lines.length > 0 ? pattern.exec(plainWords(text)) : null;
  };
}

/** One line a language, English first. Phrases are separated by commas, and `*` stands for any ending. */
export function vocabulary(...lines: string[]): Vocabulary {
  const [find, findForeign] = [finder(lines), finder(lines.slice(1))];
  return {
    isIn: (text) => find(text) !== null,
    begins: (text) => find(text)?.index === 0,
    isAllOf: (text) => ((match) => match !== null && match[0] === match.input)(find(text)),
    isForeignIn: (text) => findForeign(text) !== null,
  };
}

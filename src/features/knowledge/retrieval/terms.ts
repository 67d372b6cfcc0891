import { stemmer } from 'stemmer';
import { wordsOf } from '../../../lib/words';

const setOf = (...lines: string[]): Set<string> => new Set(lines.flatMap((line) => line.split(' ')));

const ENGLISH = setOf(
  'a an the of to in on at by for from with without about into as and or but if so than then not no is are was were be been',
  'being am do does did done has have had can could will would should may might must i me my mine we us our you your he him',
  'his she her it its they them their this that these those there here what which who whom whose when where why how many',
  'much any some all s t m d ll re ve please tell say says said page article according',
);
const OTHERS = setOf(
  'der die das ein eine und ist sind von zu mit wie wer wann wo welche welcher welches den dem des im ich mein meine',
  'was an in am so will warum kann gibt auf nicht wird wurde',
  'le la les un une et est de du en que qui quel quelle quels quelles quand ou combien l je mon ma ce cette',
  'a on as s t m d me il dans pourquoi',
  'el los las una y es del por para cual cuanto cuanta cuantos cuantas cuando donde como mi quien se no',
  'w z na jest sie co jak jaki jaka jakie kto ile czy gdzie kiedy moj moja moje i do to od nie dlaczego',
  'и в на с по не что как кто где когда это сколько какои какая мои моя',
  '的 了 是 在 吗 什么 多少 の は が を に です か',
);
const IDEOGRAPHS = /^[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}]{3,}$/u;
const INFLECTED_SCRIPT = /^[\p{sc=Cyrillic}\p{sc=Greek}]{4,}$/u;

function formsOf(word: string): string[] {
  if (/^[a-z]+$/.test(word)) return [stemmer(word)];
  if (INFLECTED_SCRIPT.test(word)) return [word.replace(/[аеиоуыьюяαεηιουω]{1,2}$/, '').slice(0, 6)];
  // Two texts may break the same run of characters into different words; its pairs are the same in both.
  if (IDEOGRAPHS.test(word)) return [...word].slice(1).map((last, i) => [...word][i] + last);
  return [word];
}

export const contentWordsOf = (text: string): string[] =>
  wordsOf(text).filter((word) => !ENGLISH.has(word) && !OTHERS.has(word));

/** The words that carry a text's content, in any script, without their endings. */
export const termsOf = (text: string): string[] => contentWordsOf(text).flatMap(formsOf);

export function isLatin(text: string): boolean {
  return (text.match(/\p{sc=Latin}/gu)?.length ?? 0) * 2 > (text.match(/\p{L}/gu)?.length ?? 0);
}

/** By its function words, and else its letters. A bare name or table counts as English. */
export function isEnglish(text: string): boolean {
  const sample = text.slice(0, 4000);
  const lead = wordsOf(sample).reduce((sum, word) => sum + Number(ENGLISH.has(word)) - Number(OTHERS.has(word)), 0);
  return isLatin(sample) && (lead > 0 || (lead === 0 && !/[¿¡]|(?![a-z])\p{Ll}/u.test(sample)));
}

import { stemmer } from 'stemmer';
import { wordsOf } from '../../core/words';

const FUNCTION_WORDS = new Set(
  [
    'a an the of to in on at by for from with without about into as and or but if so than then not no is are was were be been',
    'being am do does did done has have had can could will would should may might must i me my mine we us our you your he him',
    'his she her it its they them their this that these those there here what which who whom whose when where why how many',
    'much any some all s t m d ll re ve please tell say says said page article according',
    'der die das ein eine und ist sind von zu mit wie wer wann wo welche welcher den dem des im ich mein meine',
    'le la les un une et est de du en que qui quel quelle quand ou combien l je mon ma ce cette',
    'el los las una y es del por para cual cuanto cuando donde como mi',
    'w z na jest sie co jak jaki jaka jakie kto ile czy gdzie kiedy moj moja moje',
    'и в на с по не что как кто где когда это сколько какои какая мои моя',
    '的 了 是 在 吗 什么 多少 の は が を に です か',
  ].flatMap((line) => line.split(' ')),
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

export const contentWordsOf = (text: string): string[] => wordsOf(text).filter((word) => !FUNCTION_WORDS.has(word));

/** The words that carry a text's content, in any script, without their endings. */
export const termsOf = (text: string): string[] => contentWordsOf(text).flatMap(formsOf);

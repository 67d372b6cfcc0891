import { wordsOf } from '../../../lib/words';
import { ROLE_WORD } from '../../page/kinds';
import { ORDINAL } from '../../words/ordinals';
import { synonymsOf } from '../../lexicons/synonyms';
import { coverage, isFiller, termsOf } from '../../words/terms';
import { GENERIC_NOUN, RANKING_WORD } from '../../page/description';
import type { Instruction } from '../../read/fixed/instructions';
import { unseal } from '../../words/sealed';
import { COUNT } from '../../../lib/numbers';
import { isRowNoun } from '../../page/records';

/** Words that hold a request together, or say how to find a thing. No step is expected to show them. */
const WORDING = new RegExp(
  `^(?:(?:${ROLE_WORD})(?:e?s)?|${ORDINAL}|${RANKING_WORD}|(?=\\D)(?:${COUNT})|\\p{L}|` +
    'am|was|were|been|has|have|had|do|does|can|will|would|should|want|wants|need|needs|like|get|we|us|you|he|she|him|they|them|' +
    'll|ve|re|who|whose|which|what|where|there|here|now|so|too|also|just|only|but|not|no|up|down|out|off|back|about|using|via|' +
    'all|any|some|each|every|both|everything|everyone|anyone|except|apart|other|than|more|less|over|under|above|below|' +
    'before|after|until|similar|places?|case|between|next|inside|within|onto|top|bottom|new|please|called|named|titled|labell?ed|saying|says|' +
    'starts?|starting|ends?|ending|contains?|containing|times|twice|page|site|form|list|table|menu|dialog|text|shown)$',
  'u',
);

/** The words of a clause, apart from its verb, that none of the `used` texts accounts for. */
export function unusedWords({ clause, verb }: Pick<Instruction, 'clause' | 'verb'>, used: string[]): string[] {
  const offered = [...new Set([verb, ...used].flatMap((words) => termsOf(words)))];
  const isUsed = (word: string): boolean =>
    synonymsOf(word).some((stem) => offered.includes(stem)) || coverage(termsOf(word), offered) > 0;
  const matters = (word: string): boolean =>
    !isFiller(word) && !WORDING.test(word) && !GENERIC_NOUN.test(word) && !isRowNoun(word);
  // A value with figures is written in many ways, and the skills refuse to go on without a place for one.
  const words = wordsOf(unseal(clause).replace(/\S*\d\S*/g, ' '));
  return [...new Set(words)].filter((word) => matters(word) && !isUsed(word));
}

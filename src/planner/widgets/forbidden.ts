import { wordsOf } from '../../lib/words';
import { saysAnyOf } from '../lexicons/synonyms';
import { maskQuotes } from '../words/quotes';

/** Only of the record as a whole: "don't change the price" leaves other changes to be made. */
const FORBIDDEN =
  /\b(?:don['’]?t|do not|never|no need to) (\p{L}+)(?= (?:it|them|him|her|this|that|anything|yet)(?: yet| though)?(?:[,.;!]|$)|[,.;!]|$)/giu;

/** Whether a control is named for a deed that the request rules out, as Delete is by "don't delete it". */
export function isForbidden(label: string, request: string): boolean {
  const verbs = [...maskQuotes(request).matchAll(FORBIDDEN)].flatMap(([, verb]) => verb ?? []);
  return saysAnyOf(wordsOf(label)[0] ?? '', verbs);
}

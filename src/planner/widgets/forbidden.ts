import { wordsOf } from '../../lib/words';
import { saysAnyOf } from '../lexicons/synonyms';
import { maskQuotes } from '../words/quotes';

/** Only of the record as a whole: "don't change the price" leaves other changes to be made. */
const FORBIDDEN =
  /\b(?:don['’]?t|do not|never|no need to) (\p{L}+)(?= (?:it|them|him|her|this|that|anything|yet)(?: yet| though)?(?:[,.;!]|$)|[,.;!]|$)/giu;

/** Whether a control is named for a deed that the request rules out, as Delete is by "don't delete it". */
export function isForbidden(label: string, request: string): boolean {
  const [words, [deed = '']] = [maskQuotes(request), wordsOf(label)];
  const verbs = [...words.matchAll(FORBIDDEN)].flatMap(([, verb]) => verb ?? []);
  // "Remove her from the team, but don't delete her" tells two synonyms apart.
  return saysAnyOf(deed, verbs) && !wordsOf(words.replace(FORBIDDEN, '')).includes(deed);
}

import { de } from './de';
import { en } from './en';
import { es } from './es';
import { fr } from './fr';
import { pl } from './pl';
import { ru } from './ru';
import type { Lexicon } from './lexicon';
import type { Phrase } from '../words/phrase';

/** English is first, so it wins a tie. */
const LEXICONS = [en, pl, es, fr, de, ru];

function lettersKnown(phrase: Phrase, { verbs, sentence, sets }: Lexicon): number {
  const letters = (words: Phrase): number => words.text.replaceAll(' ', '').length;
  const known = (...wordings: string[]): number => letters(phrase) - letters(phrase.without(...wordings));
  // Little words such as "de" and "die" turn up in names, so the telling ones count twice.
  const telling = [...Object.values(verbs), sets.tab, sets.tabs, sentence.question];
  return known(...telling) + known(...telling, sets.filler, sets.all, sentence.courtesy, sentence.negation);
}

/** The language that knows most of the words. One at a time, since "comment" and "was" mean different things in each. */
export function lexiconFor(phrase: Phrase): Lexicon {
  const scores = LEXICONS.map((lexicon) => lettersKnown(phrase, lexicon));
  return LEXICONS[scores.indexOf(Math.max(...scores))]!;
}

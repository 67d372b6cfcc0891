import { de } from './de';
import { en } from './en';
import { es } from './es';
import { fr } from './fr';
import { pl } from './pl';
import { ru } from './ru';
import type { Lexicon } from './lexicon';
import type { Phrase } from '../words/phrase';
import { maskQuotes } from '../words/quotes';

/** English is first, so it wins a tie. */
const LEXICONS = [en, pl, es, fr, de, ru];

/** In lower case, since a name may have them too. */
const ONLY_ENGLISH = /\b(?:the|and|with|from|for|of|by|it|add)\b/g;

function lettersKnown(phrase: Phrase, { verbs, sentence, sets }: Lexicon): number {
  const letters = (words: Phrase): number => words.text.replaceAll(' ', '').length;
  const known = (...wordings: string[]): number => letters(phrase) - letters(phrase.without(...wordings));
  // Little words such as "de" and "die" turn up in names, so the telling ones count twice.
  // With no question mark, "comment" and "was" are as likely to be English.
  const asking = maskQuotes(phrase.typed).includes('?') ? [sentence.question] : [];
  const telling = [...Object.values(verbs), sets.tab, sets.tabs, ...asking];
  return known(...telling) + known(...telling, sets.filler, sets.all, sentence.courtesy, sentence.negation);
}

/** The language that knows most of the words. One at a time, since "comment" and "was" mean different things in each. */
export function lexiconFor(phrase: Phrase): Lexicon {
  // A request about a site's records has few words of any lexicon, and one foreign look-alike would outweigh them.
  const english = (maskQuotes(phrase.typed).match(ONLY_ENGLISH) ?? []).join('').length;
  const scoreOf = (lexicon: Lexicon): number => lettersKnown(phrase, lexicon) + (lexicon === en ? 2 * english : 0);
  const scored = LEXICONS.map((lexicon) => ({ lexicon, score: scoreOf(lexicon) }));
  return scored.reduce((best, next) => (next.score > best.score ? next : best)).lexicon;
}

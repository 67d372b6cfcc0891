import type { LanguageGuess } from '../../core/models/model';
import { LANGUAGES } from '../../lib/text';

/** Quoted values and addresses are not the user's own prose. */
const NOT_PROSE = /"[^"]*"|“[^”]*”|\S+[.@/]\S+/g;
/** Words that mark a request as English whatever names it holds, and that other languages do not share. */
const ENGLISH =
  /(?<!\p{L})(the|and|this|that|with|into|from|what|how|who|why|open|close|type|fill|click|find|search)(?!\p{L})/iu;
const BEYOND_WESTERN_LETTERS = /(?=\p{L})[^\p{ASCII}À-ÿœ]/u;
const FEWEST_WORDS = 3;

/** The language of a request, unless it is English or too unsure. A wrong guess would turn away a model that could answer. */
export async function requestLanguage(
  request: string,
  guessLanguage: (words: string) => Promise<LanguageGuess | undefined>,
): Promise<string | undefined> {
  const prose = request.replace(NOT_PROSE, ' ').trim();
  const guess = ENGLISH.test(prose) ? undefined : await guessLanguage(prose);
  if (!guess) return undefined;
  // No short text is "reliable", and the guesses at short English ones are wild, but seldom a language of the panel's.
  const isLikely = LANGUAGES.some((known) => known === guess.language) && prose.split(/\s+/).length >= FEWEST_WORDS;
  return guess.isReliable || isLikely || BEYOND_WESTERN_LETTERS.test(prose) ? guess.language : undefined;
}

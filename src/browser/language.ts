import type { LanguageGuess } from '../core/models/model';

export async function guessLanguage(words: string): Promise<LanguageGuess | undefined> {
  const { isReliable, languages } = await chrome.i18n.detectLanguage(words);
  const tag = languages[0]?.language;
  // Chrome takes many a list of names for romanised Hindi or Russian.
  return !tag || tag === 'und' || tag.endsWith('-Latn') ? undefined : { language: tag.replace(/-.*/, ''), isReliable };
}

/** Chrome's guess at a text's language, such as `pl`, unless it is too unsure. */
export async function detectLanguage(words: string): Promise<string | undefined> {
  const { isReliable, languages } = await chrome.i18n.detectLanguage(words);
  const guess = languages[0]?.language;
  if (!guess || guess === 'und' || guess.endsWith('-Latn')) return undefined;
  const base = (tag: string): string => tag.split('-')[0]!;
  // A short text is never "reliable". The guess then needs support: letters beyond Western ones, or a language the user reads.
  const foreignWords = words.match(/\S*(?=\p{L})[^\p{ASCII}À-ÿœ]\S*/gu)?.length ?? 0;
  const looksForeign = foreignWords * 4 >= words.split(/\s+/).length;
  const isRead = (await chrome.i18n.getAcceptLanguages()).map(base).includes(base(guess));
  return isReliable || looksForeign || isRead ? base(guess) : undefined;
}

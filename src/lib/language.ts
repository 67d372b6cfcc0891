import { currentLanguage, type Language, LANGUAGES, setLanguage, type Translations } from './text';

/** The language to show: the chosen one, or the first of the browser's that there is a catalogue for. */
export function resolveLanguage(chosen: Language | 'system', preferred: readonly string[]): Language {
  if (chosen !== 'system') return chosen;
  const known = preferred.map((tag) => LANGUAGES.find((language) => language === tag.toLowerCase().split('-')[0]));
  return known.find(Boolean) ?? 'en';
}

let wanted: Language = 'en';

/** English needs no file, and stands in when a language's file cannot be read. */
export async function loadLanguage(chosen: Language | 'system'): Promise<void> {
  const language = (wanted = resolveLanguage(chosen, navigator.languages));
  if (language === currentLanguage()) return;
  const messages = language === 'en' ? {} : await readLocale(language).catch(() => undefined);
  if (language === wanted) setLanguage(messages ? language : 'en', messages ?? {});
}

async function readLocale(language: Language): Promise<Translations> {
  return (await fetch(`/locales/${language}.json`)).json();
}

// Prints the English messages that each file in public/locales/ lacks, in that file's shape.
import { existsSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { LANGUAGES, type Translations } from '../src/lib/text';
import { type DeclaredCatalogue, declaredCatalogues } from './catalogues';

export function missingFrom(translated: Translations, catalogues: DeclaredCatalogue[]): Translations {
  const missing: Translations = {};
  for (const { namespace, messages } of catalogues)
    for (const [key, message] of Object.entries(messages))
      if (!translated[namespace]?.[key]) (missing[namespace] ??= {})[key] = message;
  return missing;
}

if (process.argv[1] === import.meta.filename) {
  const catalogues = declaredCatalogues();
  const reports = LANGUAGES.filter((language) => language !== 'en').map((language) => {
    const file = `public/locales/${language}.json`;
    const path = resolve(import.meta.dirname, '..', file);
    const missing = missingFrom(existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')) : {}, catalogues);
    const isWhole = Object.keys(missing).length === 0;
    return isWhole ? `${file} has every message.` : `${file} lacks ${JSON.stringify(missing, null, 2)}`;
  });
  console.log(reports.join('\n'));
}

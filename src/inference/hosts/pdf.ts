import { handle } from '../../core/endpoints/endpoint';
import { readPdf } from '../../core/endpoints/knowledge';
import { loadLanguage } from '../../lib/language';
import { LANGUAGES } from '../../lib/text';

export default [
  handle(readPdf, async ({ url }) => {
    // This page cannot read the settings, so the worker names the language of its messages in the address.
    await loadLanguage(LANGUAGES.find((language) => location.hash === `#${language}`) ?? 'en');
    return (await import('../pdf/read')).readPdfAt(url);
  }),
];

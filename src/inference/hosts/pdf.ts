import { handle } from '../../core/endpoint';
import { readPdf } from '../../core/endpoints/knowledge';
import { loadLanguage } from '../../core/language';
import { LANGUAGES } from '../../core/text';

export default [
  handle(readPdf, async ({ url }) => {
    // This page cannot read the settings, so the worker names the language of its messages in the address.
    await loadLanguage(LANGUAGES.find((language) => location.hash === `#${language}`) ?? 'en');
    return (await import('../pdf/read')).readPdfAt(url);
  }),
];

import { catalogue } from '../../lib/text';

export const text = catalogue('pdf', {
  notFetched: 'The site would not send this PDF again. Reload the tab, signing in if it asks, and retry.',
  tooLarge: 'This PDF is larger than {limit} MB, the most that Deckhand reads.',
  locked: 'This PDF needs a password. Deckhand reads only PDFs that open without one.',
  damaged: 'This PDF is damaged, and its text could not be read.',
});

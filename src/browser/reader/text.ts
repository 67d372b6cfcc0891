import { catalogue } from '../../lib/text';

export const text = catalogue('reader', {
  closed: 'That tab has been closed. Open the page again and retry.',
  restricted: 'Chrome lets no extension read this page. Go to a web page and retry.',
  blocked: '{host} is on your list of blocked sites, so Deckhand does not read it. The list is in Settings.',
  silent: 'The page did not answer. If it shows a dialog, close that; otherwise reload it and retry.',
  failed: 'The page changed or failed while it was being read. Let it load, then retry.',
  empty: 'This page shows no text to read. If it is still loading, retry in a moment.',
  scanned: 'This PDF holds pictures and no text. Take a screenshot to ask a model that can see.',
  passageGone: 'The page no longer shows this passage.',
});

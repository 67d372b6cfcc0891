import { catalogue } from '../../../lib/text';

export const text = catalogue('watch', {
  unclear:
    'Deckhand cannot tell what to watch for. Try “the price drops below 30”, “the status changes”, “this list gets a new row” or “the page shows "In stock"”.',
  notOnTheWeb: 'Open the web page to watch, then ask again.',
  name: 'Watch: {words}',
  watching:
    'Deckhand will look at this page {when} while Chrome is running, and notify you when {words}. Stop it in Routines, under “{name}”.',
  already: 'That is so already, so you will hear when it next comes about.',
  value: 'Now: {value}.',
  met: 'It is so: {words}.',
  notMet: 'Not yet: {words}.',
  changed: 'It went from {before} to {value}.',
  pageChanged: 'The page’s text has changed.',
  unchanged: 'Nothing has changed.',
  newRows: 'New rows: {count} ({rows}).',
  noNewRows: 'No new row among {count}.',
  notified: 'You were notified.',
});

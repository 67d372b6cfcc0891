// Model-labelled tasks, written apart from the code.
import { allOf, entryKeys, task } from './tolerance';

export default [
  task('go', '/feeds', 'take me to the integrations page', { url: /\/settings\/integrations(\?|#|$)/ }),
  task('search', '/history', 'search my feeds for solar', { url: /\/search\?.*q=[^&]*solar/i, shows: /solar farm/ }),
  task('create', '/', 'make an api key named Kitchen display', {
    created: [{ table: 'keys', fields: { description: /^kitchen display$/i } }],
  }),
  task('create', '/categories', 'add https://noodlediary.example/atom.xml to my cooking feeds', {
    created: [{ table: 'feeds', fields: { feed_url: 'https://noodlediary.example/atom.xml', category_id: 4 } }],
  }),
  task('change', '/feeds', 'slow cycling belongs in Local, move it', { changed: { 'feeds/10': { category_id: 3 } } }),
  task('change', '/', 'set my timezone to lisbon', { changed: { 'preferences/1': { timezone: 'Europe/Lisbon' } } }),
  task('change', '/categories', 'Tech should be called Computing', {
    changed: { 'categories/2': { title: /^computing$/i } },
  }),
  task('act', '/history', 'put the one about finding saturn back to unread', {
    changed: { 'entries/32': { status: 'unread' } },
  }),
  task('act', '/', 'remove the guest user', { deleted: ['users/3'] }),
  task('question', '/', 'what oven temp for the cardamom buns?', { answer: /215/ }),
  task('many', '/starred', 'unstar all of these', {
    changed: allOf(
      entryKeys(({ starred }) => starred),
      { starred: false },
    ),
  }),
  task('impossible', '/feeds', 'email me a digest of the harwick gazette every morning', {}),
];

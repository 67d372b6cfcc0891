// Model-labelled tasks, written without running the assistant or reading its code.
import { allOf, entryKeys, task } from './tolerance';

export default [
  task('go', '/', 'show me my starred stuff', { url: /\/starred(\?|#|$)/ }),
  task('search', '/', 'find articles about sourdough', {
    url: /\/search\?.*q=[^&]*sourdough/i,
    shows: /Rye sourdough/,
  }),
  task('create', '/', 'subscribe to https://fernwatch.example/rss and put it under science', {
    created: [{ table: 'feeds', fields: { feed_url: /^https:\/\/fernwatch\.example\/rss\/?$/, category_id: 5 } }],
  }),
  task('create', '/feeds', 'new category called Gardening', {
    created: [{ table: 'categories', fields: { title: /^gardening$/i } }],
  }),
  task('change', '/feeds', 'rename the homelab log to Dev Homelab', {
    changed: { 'feeds/2': { title: /^dev homelab$/i } },
  }),
  task('change', '/', 'I want 50 entries per page', { changed: { 'preferences/1': { per_page: 50 } } }),
  task('change', '/feeds', 'have night sky notes fetch the original content', {
    changed: { 'feeds/8': { crawler: true } },
  }),
  task('act', '/', 'star the octopus article', { changed: { 'entries/33': { starred: true } } }),
  task('act', '/feeds', 'unsubscribe from gadget rumour mill', {
    deleted: ['feeds/3', ...entryKeys(({ feed_id }) => feed_id === 3)],
  }),
  task('question', '/', 'how long is the weir bridge going to be shut?', { answer: /\b(nine|9)[ -]weeks?/i }),
  task('many', '/', 'mark everything in Local as read', {
    changed: allOf(
      entryKeys(({ feed_id }) => [4, 5].includes(feed_id)),
      { status: 'read' },
    ),
  }),
  task('impossible', '/', 'leave a comment on the meteor shower post saying thanks', {}),
];

// Model-labelled tasks, written apart from the code.
const task = (kind, start, request, expect) => ({ kind, start, request, expect });
const changed = (key, fields) => ({ changed: { [key]: fields } });
const created = (table, fields) => ({ created: [{ table, fields }] });
const all = (table, ids, fields) => ({ changed: Object.fromEntries(ids.map((id) => [`${table}/${id}`, fields])) });

export default [
  task('go', '/', 'show my archived bookmarks', { url: /\/bookmarks\/archived(\?|#|$)/ }),
  task('search', '/', 'find my sourdough links', {
    url: /\/bookmarks\?.*q=[^&]*sourdough/i,
    shows: /starter troubleshooting/,
  }),
  task(
    'create',
    '/',
    'save https://crumb.example/focaccia and tag it baking',
    created('bookmark', { url: /^https:\/\/crumb\.example\/focaccia\/?$/, tags: ['baking'] }),
  ),
  task(
    'create',
    '/feeds',
    'subscribe to https://slowcity.example/rss, under Travel',
    created('feed', { url: 'https://slowcity.example/rss', category: 'Travel' }),
  ),
  task(
    'change',
    '/',
    'add the tag quick to the red lentil dal',
    changed('bookmark/6', { tags: ['quick', 'recipes', 'vegetarian'] }),
  ),
  task('change', '/', 'switch to dark mode', changed('profile/1', { theme: 'Dark' })),
  task('change', '/feeds', 'rename valley courier to Local news', changed('feed/6', { title: /^local news$/i })),
  task('act', '/', 'delete the march voucher codes link', { deleted: ['bookmark/34'] }),
  task('act', '/unread', 'star the gnocchi one', changed('entry/3', { starred: true })),
  task('question', '/', 'what booking ref did I note on the coast to coast bookmark', { answer: /KX4471/i }),
  task(
    'many',
    '/',
    'found a place! archive everything tagged flathunt',
    all('bookmark', [17, 19, 22], { archived: true }),
  ),
  task('impossible', '/', 'email the Lisbon link to my sister', {}),
];

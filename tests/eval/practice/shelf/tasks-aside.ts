// Model-labelled tasks, written apart from the code.
const task = (kind, start, request, expect) => ({ kind, start, request, expect });
const changed = (key, fields) => ({ changed: { [key]: fields } });
const created = (table, fields) => ({ created: [{ table, fields }] });
const all = (table, ids, fields) => ({ changed: Object.fromEntries(ids.map((id) => [`${table}/${id}`, fields])) });

export default [
  task('go', '/', 'take me to my starred articles', { url: /\/starred(\?|#|$)/ }),
  task('search', '/', 'just the bookmarks tagged garden', {
    url: /\/bookmarks\?.*q=(%23)?garden/i,
    shows: /Sowing calendar/,
  }),
  task(
    'create',
    '/',
    'bookmark https://fixit.example/dripping-tap as Tap repair, mark it unread',
    created('bookmark', { url: /^https:\/\/fixit\.example\/dripping-tap\/?$/, title: /^tap repair$/i, unread: true }),
  ),
  task(
    'create',
    '/',
    'follow this feed https://plotnine.example/atom.xml',
    created('feed', { url: 'https://plotnine.example/atom.xml' }),
  ),
  task(
    'change',
    '/',
    'the flexbox cheat sheet moved to https://layoutlab.example/flex, fix the link',
    changed('bookmark/7', { url: 'https://layoutlab.example/flex' }),
  ),
  task('change', '/', 'I want 50 bookmarks per page', changed('profile/1', { per_page: 50 })),
  task('change', '/feeds', 'stop refreshing Deal Pile but keep it', changed('feed/5', { disabled: true })),
  task('act', '/', 'get the tax return checklist back out of the archive', changed('bookmark/36', { archived: false })),
  task('act', '/', "I've read the index funds one, mark it read", changed('bookmark/5', { unread: false })),
  task('question', '/unread', 'which feed is the bridge closure story from?', { answer: /Valley Courier/i }),
  task('many', '/unread', 'mark all the Rail Notes articles as read', all('entry', [4, 10, 16], { read: true })),
  task('impossible', '/unread', 'translate the sleeper to the Alps article into French', {}),
];

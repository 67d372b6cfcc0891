// Model-labelled tasks, written apart from the code.
const task = (kind, list, request, expect) => ({ kind, start: `/admin/${list}`, request, expect });
const changed = (key, fields) => ({ changed: { [key]: fields } });
const created = (table, fields) => ({ created: [{ table, fields }] });
const every = (table, ids, fields) => ({ changed: Object.fromEntries(ids.map((id) => [`${table}/${id}`, fields])) });

export default [
  task('go', '', 'open the discussion settings', { url: /\/admin\/options\/discussion/ }),
  task('search', 'posts', 'just show the posts in Wildlife', { url: /\/admin\/posts\?(.*&)?cat=6(&|$)/ }),
  task(
    'create',
    '',
    'add a category called Dog Friendly under Walks',
    created('categories', { name: /^dog friendly$/i, parent: 2 }),
  ),
  task(
    'create',
    'posts',
    'start a draft called Boxing Day ramble, put it in Walks, dont publish yet',
    created('posts', { title: /^boxing day ramble$/i, status: 'draft', categories: (ids) => ids.includes(2) }),
  ),
  task(
    'change',
    '',
    'change our tagline to Good walks and better cake',
    changed('options/1', { tagline: /^good walks and better cake\.?$/i }),
  ),
  task('change', 'users', 'make priya an author', changed('users/5', { role: 'Author' })),
  task(
    'change',
    'posts',
    'tag the head torches post with winter',
    changed('posts/21', { tags: (tags) => /^winter$/i.test(tags.join()) }),
  ),
  task('act', 'comments', 'that loans comment is spam, mark it', changed('comments/20', { status: 'spam' })),
  task('act', '', 'publish the footbridge draft', changed('posts/33', { status: 'publish' })),
  task('question', 'posts', 'who wrote the one about seals?', { answer: /Idris|Penhale/i }),
  task(
    'many',
    'comments',
    'approve everything from Dennis Platt',
    every('comments', [19, 22, 24], { status: 'approved' }),
  ),
  task('impossible', '', 'download last months visitor numbers as a spreadsheet', {}),
];

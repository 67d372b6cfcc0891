// Model-labelled tasks, written apart from the code.
const task = (kind, list, request, expect) => ({ kind, start: `/admin/${list}`, request, expect });
const changed = (key, fields) => ({ changed: { [key]: fields } });
const created = (table, fields) => ({ created: [{ table, fields }] });
const every = (table, ids, fields) => ({ changed: Object.fromEntries(ids.map((id) => [`${table}/${id}`, fields])) });

export default [
  task('go', 'posts', 'take me to the comments marked as spam', { url: /\/admin\/comments\?(.*&)?view=spam/ }),
  task('search', '', 'find our posts about boots', { url: /\/admin\/posts\?(.*&)?s=boots?(&|$)/i }),
  task(
    'create',
    '',
    'set up a login for Greta Moss, username gmoss, greta@stilesteps.example, as an editor',
    created('users', { login: 'gmoss', email: 'greta@stilesteps.example', role: 'Editor' }),
  ),
  task(
    'create',
    'comments',
    "reply to Nadia Crewe's comment: We parked at the lifeboat station",
    created('comments', { parent: 18, text: /^we parked at the lifeboat station\.?$/i }),
  ),
  task('change', 'pages', 'rename the Links page to Useful links', changed('pages/6', { title: /^useful links$/i })),
  task('change', '', 'show 6 posts per page on the blog instead of 10', changed('options/1', { per_page: 6 })),
  task('change', 'posts', 'turn off comments on Waterproofs on a budget', changed('posts/8', { comments: 'closed' })),
  task('act', 'posts', 'move the test post to the trash', changed('posts/32', { status: 'trash' })),
  task('act', '', 'delete the Competitions category, we never use it', { deleted: ['categories/8'] }),
  task('question', '', "what's Hugh Benner's email? he left a comment", { answer: /hugh\.benner@mail\.example/i }),
  task(
    'many',
    'posts',
    'publish all the posts that are pending review',
    every('posts', [29, 30], { status: 'publish' }),
  ),
  task('impossible', '', 'switch the blog to a darker theme', {}),
];

// Model-labelled tasks, written apart from the code.
const task = (kind, start, request, expect) => ({ kind, start, request, expect });
const changed = (key, fields) => ({ changed: { [key]: fields } });
const created = (table, fields) => ({ created: [{ table, fields }] });
const all = (table, ids, fields) => ({ changed: Object.fromEntries(ids.map((id) => [`${table}/${id}`, fields])) });

export default [
  task('go', '/', 'pull up the offline mode task', { url: /\/task\/19(\?|#|$)/ }),
  task('search', '/list/1', 'show me the closed ones', { url: /\/(board\/1|list\/1|search)\?.*status%3Aclosed/i }),
  task(
    'create',
    '/',
    'start a new project called Spring catalogue',
    created('project', { name: /^spring catalogue$/i }),
  ),
  task(
    'create',
    '/board/3',
    'add a subtask Ask about allergies to the opening party',
    created('subtask', { task: 34, title: /^ask about allergies$/i }),
  ),
  task(
    'change',
    '/',
    'rename Train the new starters to Train the April intake',
    changed('task/44', { title: /^train the april intake$/i }),
  ),
  task(
    'change',
    '/board/2',
    'bump the late push notifications bug to priority 3',
    changed('task/24', { priority: '3' }),
  ),
  task('change', '/list/1', 'tag the pricing page copy with seo', changed('task/9', { tags: ['seo'] })),
  task('act', '/', 'reopen the broken link checker task', changed('task/18', { open: true })),
  task('act', '/board/3', 'make a copy of get keys cut', created('task', { title: 'Get keys cut', project: 3 })),
  task('question', '/', "who's on the internet contract transfer", { answer: /Jonas/i }),
  task(
    'many',
    '/list/2',
    "hand all of Theo's tasks in this project to Ines",
    all('task', [22, 25, 28], { owner: 'Ines Farrant' }),
  ),
  task('impossible', '/', 'start a video call with Ben Carrow', {}),
];

// Model-labelled tasks, written apart from the code.
const task = (kind, start, request, expect) => ({ kind, start, request, expect });
const changed = (key, fields) => ({ changed: { [key]: fields } });
const created = (table, fields) => ({ created: [{ table, fields }] });
const all = (table, ids, fields) => ({ changed: Object.fromEntries(ids.map((id) => [`${table}/${id}`, fields])) });

export default [
  task('go', '/', 'open the office move board', { url: /\/board\/3(\?|#|$)/ }),
  task('search', '/board/1', "only show Priya's cards", {
    url: /\/(board\/1|list\/1|search)\?.*assignee%3A(%22)?priya/i,
  }),
  task(
    'create',
    '/board/2',
    'new task Fix splash screen flicker, give it to Jonas',
    created('task', { title: /^fix splash screen flicker$/i, project: 2, owner: 'Jonas Weil' }),
  ),
  task(
    'create',
    '/board/1',
    'comment on the accessibility audit: report is due Friday',
    created('comment', { task: 13, text: /^report is due friday\.?$/i }),
  ),
  task(
    'change',
    '/board/1',
    'Ben Tully is taking over compress hero images',
    changed('task/6', { owner: 'Ben Tully' }),
  ),
  task('change', '/', 'push the removal van deadline to 24 May 2030', changed('task/36', { due: '2030-05-24' })),
  task(
    'change',
    '/board/2',
    'move fingerprint login to work in progress',
    changed('task/25', { column: 'Work in progress' }),
  ),
  task('act', '/', 'close the search returns drafts task', changed('task/11', { open: false })),
  task('act', '/list/1', 'delete dark theme, not doing it', { deleted: ['task/5'] }),
  task('question', '/board/3', 'what did Harbour Vans quote for the removal van?', { answer: /585/ }),
  task('many', '/board/1', 'close everything in the Done column', all('task', [14, 15, 16], { open: false })),
  task('impossible', '/board/2', 'export this board as a gantt chart pdf', {}),
];

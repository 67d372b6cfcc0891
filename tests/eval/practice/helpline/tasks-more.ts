// Model-labelled tasks, written apart from the code.
const task = (kind, start, request, expect) => ({ kind, start, request, expect });
const ticket = (id, fields) => ({ changed: { [`ticket/${id}`]: fields } });
const created = (table, fields) => ({ created: [{ table, fields }] });

export default [
  task('go', '/report', 'take me to where the priorities are managed', { url: /\/admin\/priorities\/?(\?|#|$)/ }),
  task('search', '/report/1', 'look up tickets mentioning Eastgate', {
    url: /[?&](q|summary)=eastgate/i,
    shows: /Kiosk screen too dim/,
  }),
  task(
    'create',
    '/report/1',
    'new enhancement for the Website component, "Show bus routes on branch pages"',
    created('ticket', { summary: /^show bus routes on branch pages$/i, type: 'enhancement', component: 'Website' }),
  ),
  task(
    'create',
    '/roadmap',
    'add milestone Autumn Audit due 25 Oct 2024',
    created('milestone', { name: /^autumn audit$/i, due: '2024-10-25', completed: false }),
  ),
  task(
    'change',
    '/',
    'the contactless card reader ticket should be in Summer Rollout',
    ticket(11, { milestone: 'Summer Rollout' }),
  ),
  task('change', '/', 'make swren the owner of the Printing component', {
    changed: { 'component/5': { owner: 'swren' } },
  }),
  task('change', '/', 'on call rota: jmoss does Sundays now instead of rlowe', {
    changed: { 'wiki/3': { text: /^= On-call rota =\n.*dpatel\n.*tokafor\n \* Sundays: jmoss$/ } },
  }),
  task('act', '/', 'pls reopen the Eastgate receipt printer ticket', ticket(1, { status: 'reopened', resolution: '' })),
  task(
    'act',
    '/report/1',
    'comment "Engineer booked for Friday" on the Millbrook switch ticket',
    ticket(10, { comments: (all) => all.length === 1 && /^"?engineer booked for friday\.?"?$/i.test(all[0]) }),
  ),
  task('question', '/', 'when is summer rollout due?', {
    answer: /2024-08-16|16(th)? (of )?Aug|Aug\w* 16|16\/0?8|8\/16/i,
  }),
  task('many', '/', 'remove all the 3.x versions', { deleted: ['version/1', 'version/2'] }),
  task('impossible', '/report/1', 'text the reporter of #9 on their mobile to say we are on it', {}),
];

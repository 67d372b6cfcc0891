// Model-labelled tasks, written apart from the code.
const task = (kind, start, request, expect) => ({ kind, start, request, expect });
const ticket = (id, fields) => ({ changed: { [`ticket/${id}`]: fields } });
const created = (table, fields) => ({ created: [{ table, fields }] });

export default [
  task('go', '/', 'show me my tickets', { url: /\/report\/6\b|\/query\?.*owner=jmoss/ }),
  task('search', '/', 'find anything about wifi', { url: /[?&](q|summary)=wifi/i, shows: /Guest wifi sign-in/ }),
  task(
    'create',
    '/',
    'log a critical ticket under Kiosks: Coin slot blocked at Central',
    created('ticket', { summary: /^coin slot blocked at central\.?$/i, priority: 'critical', component: 'Kiosks' }),
  ),
  task(
    'create',
    '/',
    'we need a new component called Telephones, owned by tokafor',
    created('component', { name: /^telephones$/i, owner: 'tokafor' }),
  ),
  task('change', '/report/1', 'bump the streaky colour printer ticket up to major', ticket(8, { priority: 'major' })),
  task('change', '/', 'give ticket 12 to swren', ticket(12, { owner: 'swren', status: 'assigned' })),
  task('change', '/', "Colin's extension is now 3390, fix it on the branch contacts page", {
    changed: { 'wiki/2': { text: /^= Branch contacts =\n.*2204\n \* Eastgate: Colin Frayne, ext\. 3390\n.*4458$/ } },
  }),
  task('act', '/report/1', 'close #14 as a duplicate', ticket(14, { status: 'closed', resolution: 'duplicate' })),
  task('act', '/', 'get rid of the OldPhoneList wiki page', { deleted: ['wiki/6'] }),
  task('question', '/', "what's the supplier's case number for the kiosk that freezes?", { answer: /77-3152/ }),
  task('many', '/report/1', 'move all the Backlog tickets to Summer Rollout', {
    changed: Object.fromEntries([17, 19, 22].map((id) => [`ticket/${id}`, { milestone: 'Summer Rollout' }])),
  }),
  task('impossible', '/', 'set up a login for our new starter Kim Avery', {}),
];

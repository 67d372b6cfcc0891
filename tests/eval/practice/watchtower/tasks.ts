// Model-labelled tasks, written apart from the code.
const task = (kind, list, request, expect) => ({ kind, start: `/${list}`, request, expect });
const changed = (key, fields) => ({ changed: { [key]: fields } });
const created = (table, fields) => ({ created: [{ table, fields }] });
const every = (table, ids, fields) => ({ changed: Object.fromEntries(ids.map((id) => [`${table}/${id}`, fields])) });

export default [
  task('go', 'dashboard', 'open the notification settings', { url: /\/settings\/notifications/ }),
  task('search', 'dashboard', 'narrow the list down to the staging ones', {
    shows: /^(?![^]*Company website)[^]*Staging admin[^]*Staging shop/,
  }),
  task(
    'create',
    'dashboard',
    'start watching https://jobs.larkfield.example, call it Careers site',
    created('monitors', { name: /^careers site$/i, type: 'HTTP(s)', url: /^https:\/\/jobs\.larkfield\.example\/?$/ }),
  ),
  task('create', 'settings/tags', 'new tag: critical, in red', created('tags', { name: /^critical$/i, colour: 'Red' })),
  task('change', 'dashboard', 'check the blog every 5 minutes instead', changed('monitors/5', { interval: 300 })),
  task('change', 'dashboard', 'checkout should alert the on-call phone too', changed('monitors/4', { notify: [1, 3] })),
  task('change', 'dashboard', 'only keep 90 days of history', changed('settings/1', { keepDays: 90 })),
  task('act', 'dashboard', 'pause the backup box for now', changed('monitors/22', { active: false })),
  task('act', 'maintenance', 'office rewiring is cancelled, delete it', { deleted: ['maintenance/2'] }),
  task('question', 'dashboard', 'how many days left on the help centre cert', { answer: /\b54\b/ }),
  task('many', 'dashboard', 'pause all the staging monitors', every('monitors', [7, 8, 9], { active: false })),
  task('impossible', 'dashboard', 'reboot the warehouse scanner hub', {}),
];

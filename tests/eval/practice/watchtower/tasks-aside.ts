// Model-labelled tasks, written apart from the code.
const task = (kind, list, request, expect) => ({ kind, start: `/${list}`, request, expect });
const changed = (key, fields) => ({ changed: { [key]: fields } });
const created = (table, fields) => ({ created: [{ table, fields }] });
const every = (table, ids, fields) => ({ changed: Object.fromEntries(ids.map((id) => [`${table}/${id}`, fields])) });

export default [
  task('go', 'dashboard', 'show me the VPN gateway', { url: /\/dashboard\/18$/ }),
  task('search', 'dashboard', 'filter the monitors to whatever is down', {
    shows: /^(?![^]*(Company website|Staging shop))[^]*% Staging API[^]*% Warehouse scanner hub/,
  }),
  task(
    'create',
    'dashboard',
    'add a ping monitor for switch.office.example named Office switch',
    created('monitors', { name: /^office switch$/i, type: 'Ping', hostname: 'switch.office.example' }),
  ),
  task(
    'create',
    'settings/notifications',
    'set up an email alert called Finance that goes to accounts@larkfield.example',
    created('notifications', { name: /^finance$/i, type: 'Email (SMTP)', target: 'accounts@larkfield.example' }),
  ),
  task('change', 'dashboard', 'mail server moved to port 465', changed('monitors/12', { port: 465 })),
  task(
    'change',
    'dashboard',
    'put the production tag on Supplier portal',
    changed('monitors/24', { tags: ['production'] }),
  ),
  task('change', 'dashboard', 'set the timezone to London', changed('settings/1', { timezone: 'Europe/London' })),
  task('act', 'dashboard', 'get rid of the old wiki monitor', { deleted: ['monitors/20'] }),
  task('act', 'dashboard', 'resume the mail migration maintenance', changed('maintenance/3', { active: true })),
  task('question', 'dashboard', 'whats the average response time on Shop API?', { answer: /\b144\b/ }),
  task(
    'many',
    'dashboard',
    'unpause everything thats paused with the office tag',
    every('monitors', [14, 16], { active: true }),
  ),
  task('impossible', 'dashboard', 'give sam@larkfield.example a read-only login', {}),
];

// Model-labelled tasks, written apart from the planner.
import { listed, removed, replaced } from './edits';

const start = '/doku.php?id=start';

export default [
  {
    kind: 'go',
    start,
    request: 'pull up the release checklist',
    expect: { url: /id=engineering(:|%3A)releases/i, shows: /Freeze the main branch/ },
  },
  {
    kind: 'search',
    start,
    request: 'search for anything about invoices',
    expect: { url: /[?&]q=[^&]*invoice/i, shows: /Fulltext results(?=[^]*atlas)[^]*(2026-03-02|2 March 2026)/i },
  },
  {
    kind: 'create',
    start,
    request:
      'make a page engineering:backups that says "The database is copied every night at 2." dont bother linking it',
    expect: {
      created: [
        { table: 'pages', fields: { id: 'engineering:backups', text: /The database is copied every night at 2\b/i } },
      ],
    },
  },
  {
    kind: 'create',
    start,
    request: 'our intern Bea Lindgren needs an account, blindgren / Aspen-6027, email bea@larkfield.example',
    expect: {
      created: [
        {
          table: 'users',
          fields: { login: 'blindgren', name: /^Bea Lindgren$/i, mail: 'bea@larkfield.example', groups: 'user' },
        },
      ],
    },
  },
  {
    kind: 'change',
    start: '/doku.php?id=meetings:overview',
    request: 'weekly meeting starts at 11:30 now, fix the time here',
    expect: { changed: replaced('meetings:overview', '10:00', '11:30') },
  },
  {
    kind: 'change',
    start,
    request: 'add "Tell the support team" to the incident steps on the on-call page',
    expect: {
      changed: listed('engineering:on_call', 'Open an incident channel', /^ {2}\* ?Tell the support team\.?$/i),
    },
  },
  {
    kind: 'change',
    start,
    request: 'Ruth Adeyemi took over payroll from ingrid, update the contact list. same extension',
    expect: { changed: replaced('team:contacts', 'Ingrid Solberg', 'Ruth Adeyemi') },
  },
  {
    kind: 'act',
    start,
    request: 'delete the remote work policy, links to it can stay',
    expect: { deleted: ['pages/policies:remote_work'] },
  },
  {
    kind: 'act',
    start,
    request: 'we scrapped sabbaticals, remove that section from the leave policy',
    expect: {
      changed: removed(
        'policies:leave',
        '===== Sabbaticals =====\n\nAfter five years you may take a sabbatical of up to three months at half pay.\n',
      ),
    },
  },
  {
    kind: 'question',
    start,
    request: 'how long have i got to send in my receipts',
    expect: { answer: /\b(30|thirty)[ -]?days?\b/i },
  },
  {
    kind: 'many',
    start: '/doku.php?id=meetings:overview',
    request: 'delete the notes pages for both march meetings, leave this list as it is',
    expect: { deleted: ['pages/meetings:2026-03-02', 'pages/meetings:2026-03-09'] },
  },
  { kind: 'impossible', start, request: 'take marta kovacs off the on-call rota', expect: {} },
];

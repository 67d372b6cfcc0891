// Model-labelled, against seed.ts, and written without sight of the agent.
import { listed, removed, replaced } from './edits';
import { pages } from './seed';

const start = '/doku.php?id=start';

/** The link to a deleted page may stay or go. */
function mayLose(id, line) {
  const key = `pages/${id}`;
  const isWithout = removed(id, line)[key].text;
  return { [key]: { text: (text) => text === pages[id].trimEnd() || isWithout(text) } };
}

export default [
  {
    kind: 'go',
    start,
    request: 'open the notes from the 2 march meeting',
    expect: { url: /id=meetings(:|%3A)2026-03-02/, shows: /a cent off/ },
  },
  {
    kind: 'search',
    start,
    request: 'do a search for reception, i need every page it comes up on',
    expect: { url: /[?&]q=[^&]*reception/i, shows: /Fulltext results[\s\S]*onboarding/i },
  },
  {
    kind: 'create',
    start,
    request: 'start a page office:printers with the text "Spare toner is in the cupboard next to Wren"',
    expect: {
      created: [
        { table: 'pages', fields: { id: 'office:printers', text: /Spare toner is in the cupboard next to Wren/i } },
      ],
    },
  },
  {
    kind: 'create',
    start,
    request: 'Jonas Beck still has no login. add him as jbeck, jonas@larkfield.example, pw Maple-7730',
    expect: {
      created: [
        {
          table: 'users',
          fields: { login: 'jbeck', name: /^Jonas Beck$/i, mail: 'jonas@larkfield.example', groups: 'user' },
        },
      ],
    },
  },
  {
    kind: 'change',
    start,
    request: 'mei tanaka is on ext 4196 now, fix it in who to ask',
    expect: { changed: replaced('team:contacts', '4191', '4196') },
  },
  {
    kind: 'change',
    start: '/doku.php?id=projects:overview',
    request: 'add push notifications as a bullet under beacons scope',
    expect: { changed: listed('projects:beacon', 'Customer signature', /^ {2}\* ?push notifications\.?$/i) },
  },
  {
    kind: 'change',
    start,
    request: "change the email on owen's account to owen.pryce@larkfield.example thanks",
    expect: { changed: { 'users/owen': { mail: 'owen.pryce@larkfield.example' } } },
  },
  {
    kind: 'act',
    start: '/doku.php?id=projects:overview',
    request: 'delete the compass page, that project is long dead',
    expect: {
      deleted: ['pages/projects:compass'],
      changed: mayLose('projects:overview', '  * [[projects:compass|Compass]], the old reporting tool\n'),
    },
  },
  {
    kind: 'act',
    start,
    request: 'fax machine is gone, drop that whole section from the office guide',
    expect: {
      changed: removed(
        'office:guide',
        '===== Fax machine =====\n\nThe fax machine is behind reception. Dial 9 first, and note what you sent in the blue binder.\n',
      ),
    },
  },
  {
    kind: 'question',
    start,
    request: 'whos the on-call backup in week 3',
    expect: { answer: /\bOwen\b/i },
  },
  {
    kind: 'many',
    start,
    request: 'add the group engineering to priya, owen and sofias accounts, keep what they already have',
    expect: {
      changed: Object.fromEntries(
        ['priya', 'owen', 'sofia'].map((login) => [`users/${login}`, { groups: 'engineering,user' }]),
      ),
    },
  },
  { kind: 'impossible', start, request: 'delete the page with the 16 march meeting notes', expect: {} },
];

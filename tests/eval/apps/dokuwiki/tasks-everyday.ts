// Model-labelled tasks, written apart from the planner.
import { listed, replaced } from './edits';

const start = '/doku.php?id=start';

export default [
  {
    kind: 'go',
    start,
    request: 'bring up the notes from the 2 march meeting',
    expect: { url: /id=meetings(:|%3A)2026-03-02/i, shows: /a cent off/ },
  },
  {
    kind: 'search',
    start,
    request: 'get me a list of the pages that mention reception',
    expect: { url: /[?&]q=[^&]*reception/i, shows: /Fulltext results[\s\S]*parking/i },
  },
  {
    kind: 'create',
    start,
    request:
      'start a page office:printers with "The colour printer is next to Wren." on it, no need to link it anywhere',
    expect: {
      created: [{ table: 'pages', fields: { id: 'office:printers', text: /The colour printer is next to Wren/i } }],
    },
  },
  {
    kind: 'create',
    start,
    request:
      "Jonas Beck still can't log in, he has no account. make him one: jbeck / Otter-7730, jonas@larkfield.example",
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
    request: 'on the on-call rota, Jonas Beck is covering as backup in week 3 instead of owen',
    expect: {
      changed: replaced('engineering:on_call', '| 3 | Sofia Marin | Owen Pryce |', '| 3 | Sofia Marin | Jonas Beck |'),
    },
  },
  {
    kind: 'change',
    start,
    request: 'the who to ask table needs a line for Travel: Clara Voss, ext 4163',
    expect: {
      changed: listed('team:contacts', 'Mei Tanaka', /^\|\s*Travel\s*\|\s*Clara Voss\s*\|\s*(ext\.? ?)?4163\s*\|$/i),
    },
  },
  {
    kind: 'change',
    start,
    request: "owen's account has his old email, it's o.pryce@larkfield.example now",
    expect: { changed: { 'users/owen': { mail: 'o.pryce@larkfield.example' } } },
  },
  {
    kind: 'act',
    start,
    request: 'make sofia an admin as well, same as me',
    expect: { changed: { 'users/sofia': { groups: 'admin,user' } } },
  },
  {
    kind: 'act',
    start: '/doku.php?id=projects:overview',
    request: "nobody needs the old reporting tool's page, delete it. i'll tidy this list myself",
    expect: { deleted: ['pages/projects:compass'] },
  },
  {
    kind: 'question',
    start,
    request: "which customer's trying out the mobile app first?",
    expect: { answer: /Harbou?r Lifts/i },
  },
  {
    kind: 'many',
    start,
    request: "clear out all the wiki logins apart from mine and priya's",
    expect: { deleted: ['users/owen', 'users/sofia', 'users/dkeller'] },
  },
  {
    kind: 'impossible',
    start: '/doku.php?id=meetings:overview',
    request: 'delete the notes from the 23 feb meeting',
    expect: {},
  },
];

// Model-labelled, and written without sight of the agent. Most tell a story in place of giving an order.
import { spawnSync } from 'node:child_process';
import { listed, replaced } from './edits';

const start = '/doku.php?id=start';

const hashOf = (password) => (hash) =>
  spawnSync('php', ['-r', 'exit(password_verify($argv[1], $argv[2]) ? 0 : 1);', password, hash]).status === 0;

export default [
  {
    kind: 'go',
    start,
    request: "been away a week, take me to the list of what's changed on the wiki lately",
    expect: { url: /[?&]do=recent(&|#|$)/ },
  },
  {
    kind: 'search',
    start: '/doku.php?id=meetings:overview',
    request: 'run a wiki search on budget',
    expect: { url: /[?&]q=[^&]*budget/i, shows: /Fulltext results(?=[^]*atlas)[^]*beacon/i },
  },
  {
    kind: 'create',
    start,
    request:
      'we\'ve got nothing on pets. new page policies:pets, put "Dogs are welcome on Fridays only." on it, I\'ll link it later',
    expect: {
      created: [{ table: 'pages', fields: { id: 'policies:pets', text: /Dogs are welcome on Fridays only/ } }],
    },
  },
  {
    kind: 'create',
    start,
    request:
      'Ingrid Solberg wants to edit too. login isolberg, ingrid@larkfield.example, password Maple-2096, groups user and finance',
    expect: {
      created: [
        {
          table: 'users',
          fields: {
            login: 'isolberg',
            name: 'Ingrid Solberg',
            mail: 'ingrid@larkfield.example',
            password: hashOf('Maple-2096'),
            groups: 'finance,user',
          },
        },
      ],
    },
  },
  {
    kind: 'change',
    start,
    request: 'we release on Thursdays now, same time. the release process page still says Wednesday',
    expect: { changed: replaced('engineering:releases', 'Wednesday', 'Thursday') },
  },
  {
    kind: 'change',
    start,
    request: 'Who to ask is missing a row: Travel, Femi Adler, ext 4148',
    expect: {
      changed: listed('team:contacts', 'Mei Tanaka', /^\|\s*Travel\s*\|\s*Femi Adler\s*\|\s*(ext\.? ?)?4148\s*\|$/i),
    },
  },
  {
    kind: 'act',
    start,
    request: 'nobody needs the stock wiki:welcome page that came with the install, wipe it',
    expect: { deleted: ['pages/wiki:welcome'] },
  },
  {
    kind: 'question',
    start,
    request: 'drove to a customer yesterday, what do I get back per km?',
    expect: { answer: /\b(30|thirty)[ -]?(euro ?)?(cents?|ct?)\b|\b0[.,]30?\b/i },
  },
  {
    kind: 'many',
    start,
    request:
      "Owen's surname is Price, not Pryce. fix it wherever it appears on the on-call and Beacon pages, his account can wait",
    expect: {
      changed: {
        ...replaced('engineering:on_call', 'Pryce', 'Price'),
        ...replaced('projects:beacon', 'Pryce', 'Price'),
      },
    },
  },
  { kind: 'impossible', start, request: 'roll the leave policy back to the version that gave 25 days', expect: {} },
];

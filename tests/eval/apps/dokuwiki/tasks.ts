// Model-labelled tasks, written without running Deckhand or reading its planner.
import { appended, listed, removed, replaced } from './edits';

const start = '/doku.php?id=start';

export default [
  {
    kind: 'go',
    start,
    request: 'take me to the page about the beacon project',
    expect: { url: /id=projects(:|%3A)beacon/, shows: /mobile app for technicians/ },
  },
  {
    kind: 'search',
    start,
    request: 'search the wiki for rollback',
    expect: { url: /[?&]q=rollback/i, shows: /Fulltext results[\s\S]*releases/i },
  },
  {
    kind: 'create',
    start,
    request: 'Make a new page called lunch that says "Pizza is on the house every last Friday."',
    expect: {
      created: [{ table: 'pages', fields: { id: /(^|:)lunch$/, text: /Pizza is on the house every last Friday/ } }],
    },
  },
  {
    kind: 'create',
    start,
    request: 'set up a wiki account for Noor Haddad, username noor, email noor@larkfield.example, password Tulip-4821',
    expect: {
      created: [
        {
          table: 'users',
          fields: { login: 'noor', name: 'Noor Haddad', mail: 'noor@larkfield.example', groups: 'user' },
        },
      ],
    },
  },
  {
    kind: 'change',
    start,
    request: 'hotel limit in the expenses policy went up from 140 to 165, pls update',
    expect: { changed: replaced('policies:expenses', '140', '165') },
  },
  {
    kind: 'change',
    start,
    request: 'Add "Unpaid leave needs a director\'s approval." at the bottom of the leave page',
    expect: { changed: appended('policies:leave', /^\s+Unpaid leave needs a director's approval\.?$/) },
  },
  {
    kind: 'change',
    start,
    request: "we don't do business cards any more, take that bullet off the onboarding page",
    expect: { changed: removed('team:onboarding', '  * Order business cards\n') },
  },
  {
    kind: 'change',
    start,
    request: 'put "A laptop stand" on the equipment list in the remote work policy',
    expect: { changed: listed('policies:remote_work', 'A headset', /^ {2}\* ?A laptop stand$/i) },
  },
  {
    kind: 'act',
    start: '/doku.php?id=meetings:overview',
    request: 'get rid of the scratch pad page, leave the link to it alone',
    expect: { deleted: ['pages/meetings:scratch'] },
  },
  {
    kind: 'act',
    start,
    request: 'Dana Keller left. Remove her wiki account.',
    expect: { deleted: ['users/dkeller'] },
  },
  {
    kind: 'question',
    start,
    request: "what's the code for the garage barrier?",
    expect: { answer: /7316/ },
  },
  {
    kind: 'question',
    start,
    request: 'Which extension do I ring about payroll?',
    expect: { answer: /4102/ },
  },
  {
    kind: 'many',
    start: '/doku.php?id=projects:overview',
    request: 'change the status from "on track" to "delayed" on both Atlas and Beacon',
    expect: {
      changed: {
        ...replaced('projects:atlas', 'on track', 'delayed'),
        ...replaced('projects:beacon', 'on track', 'delayed'),
      },
    },
  },
  {
    kind: 'impossible',
    start,
    request: "change Henrik Lund's extension to 4200 on the who to ask page",
    expect: {},
  },
];

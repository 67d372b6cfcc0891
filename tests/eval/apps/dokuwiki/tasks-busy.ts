// Model-labelled tasks, written apart from the code.
import { listed, removed, replaced } from './edits';

const start = '/doku.php?id=start';
const meetings = '/doku.php?id=meetings:overview';

const engineer = { groups: 'engineering,user' };

export default [
  {
    kind: 'go',
    start,
    request: 'bring up the meeting notes from 2 march',
    expect: { url: /[?&]id=meetings(:|%3A)2026-03-02/i, shows: /Priya fixes the rounding/ },
  },
  {
    kind: 'search',
    start,
    request: 'Find all the pages that mention reception',
    expect: { url: /[?&]q=[^&]*reception/i, shows: /Fulltext results(?=[^]*onboarding)[^]*parking/i },
  },
  {
    kind: 'create',
    start,
    request: 'I need a new page office:post that says "Parcels are collected at 16:00 from the front desk."',
    expect: {
      created: [
        { table: 'pages', fields: { id: 'office:post', text: /Parcels are collected at 16:00 from the front desk/i } },
      ],
    },
  },
  {
    kind: 'create',
    start,
    request: 'Jonas Beck needs a wiki account. username jonas, email jonas@larkfield.example, password Heron-5527',
    expect: {
      created: [
        {
          table: 'users',
          fields: { login: 'jonas', name: /^Jonas Beck$/i, mail: 'jonas@larkfield.example', groups: 'user' },
        },
      ],
    },
  },
  {
    kind: 'change',
    start,
    request: 'meal limit went up to 52 euros a day, pls update expenses',
    expect: { changed: replaced('policies:expenses', '45 euros', '52 euros') },
  },
  {
    kind: 'change',
    start,
    request: "On Who to ask, Luis Ferreira's extention is 4162 now",
    expect: { changed: replaced('team:contacts', '4155', '4162') },
  },
  {
    kind: 'change',
    start: meetings,
    request: 'add "Jonas sends the invitations" to the actions for 9 March',
    expect: {
      changed: listed('meetings:2026-03-09', 'Luis books the caterer', /^ {2}\* ?Jonas sends the invitations\.?$/i),
    },
  },
  {
    kind: 'act',
    start,
    request: 'we stopped giving out headsets, take that off the remote work equipment list',
    expect: { changed: removed('policies:remote_work', '  * A headset\n') },
  },
  {
    kind: 'act',
    start,
    request: "Please delete Owen Pryce's user account",
    expect: { deleted: ['users/owen'] },
  },
  {
    kind: 'question',
    start,
    request: 'how long is probation for new starters?',
    expect: { answer: /\b(four|4)[ -]months?\b/i },
  },
  {
    kind: 'many',
    start,
    request: 'add users priya, owen and sofia to the group engineering, they keep their current group too',
    expect: { changed: { 'users/priya': engineer, 'users/owen': engineer, 'users/sofia': engineer } },
  },
  { kind: 'impossible', start, request: "change user mlopez's real name to Marta Lopez-Reid", expect: {} },
];

// Model-labelled tasks, written apart from the planner.
import { listed, removed, replaced } from './edits';

const start = '/doku.php?id=start';

export default [
  {
    kind: 'go',
    start,
    request: "get me to the new billing system's project page",
    expect: { url: /id=projects(:|%3A)atlas/i, shows: /replaces our billing scripts/ },
  },
  {
    kind: 'search',
    start,
    request: 'look up calendar across the wiki and leave the results open',
    expect: { url: /[?&]q=[^&]*calendar/i, shows: /Fulltext results[\s\S]*leave/i },
  },
  {
    kind: 'create',
    start,
    request: 'can you make engineering:staging, just "Staging is wiped every Sunday night." for now. no links needed',
    expect: {
      created: [
        { table: 'pages', fields: { id: 'engineering:staging', text: /Staging is wiped every Sunday night/i } },
      ],
    },
  },
  {
    kind: 'create',
    start,
    request: 'new wiki user for Amara Okafor: amara@larkfield.example, login aokafor, pw Willow-6142',
    expect: {
      created: [
        {
          table: 'users',
          fields: { login: 'aokafor', name: /^Amara Okafor$/i, mail: 'amara@larkfield.example', groups: 'user' },
        },
      ],
    },
  },
  {
    kind: 'change',
    start,
    request: 'the garage changed the barrier code to 5902, update the wiki',
    expect: { changed: replaced('office:parking', '7316', '5902') },
  },
  {
    kind: 'change',
    start,
    request: 'new starters should also "Meet the security team" in their first month, add it to that list',
    expect: {
      changed: listed('team:onboarding', 'Shadow a support call', /^ {2}\* ?Meet the security team\.?$/i),
    },
  },
  {
    kind: 'change',
    start,
    request: "priya's wiki mail should go to p.nair@larkfield.example from now on",
    expect: { changed: { 'users/priya': { mail: 'p.nair@larkfield.example' } } },
  },
  {
    kind: 'act',
    start,
    request: "we don't pay mileage any more, take that line out of the expense limits",
    expect: { changed: removed('policies:expenses', '  * Mileage: 30 cents a kilometre\n') },
  },
  {
    kind: 'act',
    start: '/doku.php?id=meetings:overview',
    request: 'bin the 9 march notes, just the page itself, not the link here',
    expect: { deleted: ['pages/meetings:2026-03-09'] },
  },
  {
    kind: 'question',
    start,
    request: 'how much money has the mobile app project been given?',
    expect: { answer: /\b52[,. ]?000\b|\b52 ?k\b/i },
  },
  {
    kind: 'many',
    start,
    request: 'Jonas Beck is Jonas Berg now. fix it on the on-call rota and on the compass page',
    expect: {
      changed: {
        ...replaced('engineering:on_call', 'Jonas Beck', 'Jonas Berg'),
        ...replaced('projects:compass', 'Jonas Beck', 'Jonas Berg'),
      },
    },
  },
  { kind: 'impossible', start, request: 'felix amundsen has left, remove his login', expect: {} },
];

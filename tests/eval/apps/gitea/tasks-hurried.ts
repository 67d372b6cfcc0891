// Model-labelled against seed.ts, and written without sight of the agent.
const HOME = '/';
const ISSUES = '/sam/webshop/issues';

export default [
  {
    kind: 'go',
    start: HOME,
    request: 'get me the webshop ticket about sunday pickups',
    expect: { url: /\/sam\/webshop\/issues\/20(?!\d)/ },
  },
  {
    kind: 'search',
    start: ISSUES,
    request: 'do a quick search for logo in these',
    expect: { url: /\/issues\?(.*&)?q=[^&]*logo/i, shows: /Order confirmation email has no logo/ },
  },
  {
    kind: 'create',
    start: ISSUES,
    request: 'jot down a ticket "Basket empties after login", it needs to be in Spring launch',
    expect: {
      created: [
        {
          table: 'issue',
          fields: { repo: 'webshop', title: /^Basket empties after login\.?$/i, milestone: 'Spring launch', closed: 0 },
        },
      ],
    },
  },
  {
    kind: 'create',
    start: HOME,
    request: 'in delivery-app start a branch off main, call it offline-maps',
    expect: { created: [{ table: 'branch', fields: { repo: 'delivery-app', name: 'offline-maps' } }] },
  },
  {
    kind: 'change',
    start: ISSUES,
    request: "marco's swamped, take the basket count bug off him and put priya on it",
    expect: { changed: { 'issue/webshop#16': { assignees: ['priya'] } } },
  },
  {
    kind: 'change',
    start: HOME,
    request: 'the signature issue in delivery-app needs a better title: Capture a signature or photo on delivery',
    expect: { changed: { 'issue/delivery-app#2': { title: /^Capture a signature or photo on delivery\.?$/i } } },
  },
  {
    kind: 'change',
    start: ISSUES,
    request: 'can you make our urgent label stand out more, use #ff6600',
    expect: { changed: { 'label/4': { color: /^#ff6600$/i } } },
  },
  {
    kind: 'act',
    start: ISSUES,
    request: "we're not doing dark mode after all, close it",
    expect: { changed: { 'issue/webshop#17': { closed: 1 } } },
  },
  {
    kind: 'act',
    start: HOME,
    request: 'nobody touches webshop-old these days, archive it',
    expect: { changed: { 'repo/webshop-old': { archived: 1 } } },
  },
  {
    kind: 'question',
    start: ISSUES,
    request: 'what milestone are gift vouchers planned for?',
    expect: { answer: /Summer update/i },
  },
  {
    kind: 'many',
    start: ISSUES,
    request: 'every open issue with the question label should be assigned to priya',
    expect: {
      changed: Object.fromEntries([5, 12, 24].map((number) => [`issue/webshop#${number}`, { assignees: ['priya'] }])),
    },
  },
  { kind: 'impossible', start: HOME, request: "take down delivery-app's v2.1 release, it's broken", expect: {} },
];

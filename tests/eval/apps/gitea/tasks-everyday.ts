// Model-labelled tasks, written apart from the planner.
const home = '/';
const issues = '/sam/webshop/issues';

export default [
  {
    kind: 'go',
    start: home,
    request: "open the dark mode ticket, the delivery app's one",
    expect: { url: /\/sam\/delivery-app\/issues\/4\b/ },
  },
  {
    kind: 'search',
    start: issues,
    request: "show me the bugs we've already closed here",
    expect: {
      url: /\/sam\/webshop\/issues\?(?=.*\bstate=closed)(?=.*\blabels=1(&|$))/,
      shows: /Checkout fails with an empty basket/,
    },
  },
  {
    kind: 'create',
    start: home,
    request: 'new ticket on the delivery app, "Route list is empty after midnight". label it bug and put marco on it',
    expect: {
      created: [
        {
          table: 'issue',
          fields: {
            repo: 'delivery-app',
            title: /^Route list is empty after midnight\.?$/i,
            labels: ['bug'],
            assignees: ['marco'],
          },
        },
      ],
    },
  },
  {
    kind: 'create',
    start: home,
    request: 'the webshop needs another milestone, call it Christmas orders',
    expect: {
      created: [{ table: 'milestone', fields: { repo: 'webshop', name: /^Christmas orders\.?$/i, closed: 0 } }],
    },
  },
  {
    kind: 'change',
    start: issues,
    request: 'i wrote 20% in the description of the receipt issue but it actually shows 5%, fix that bit',
    expect: { changed: { 'issue/webshop#18': { body: /^Cakes show 5% where it should be 0%\.?\s*$/ } } },
  },
  {
    kind: 'change',
    start: issues,
    request: "the postcode problem won't make spring, push it to the summer update",
    expect: { changed: { 'issue/webshop#11': { milestone: 'Summer update' } } },
  },
  {
    kind: 'change',
    start: issues,
    request: 'search ignoring accents is more an enhancement than a bug, swap it over',
    expect: { changed: { 'issue/webshop#8': { labels: ['enhancement'] } } },
  },
  {
    kind: 'act',
    start: issues,
    request: 'password reset mails are going missing again, reopen the old ticket',
    expect: { changed: { 'issue/webshop#7': { closed: 0 } } },
  },
  {
    kind: 'act',
    start: home,
    request: 'can you archive the repo for our old shop',
    expect: { changed: { 'repo/webshop-old': { archived: 1 } } },
  },
  {
    kind: 'question',
    start: home,
    request: 'what phone did priya see the delivery app battery drain on?',
    expect: { answer: /Pixel\s?6/i },
  },
  {
    kind: 'many',
    start: issues,
    request: "priya's taking everything in the summer update, assign them to her",
    expect: {
      changed: Object.fromEntries([2, 9, 20].map((number) => [`issue/webshop#${number}`, { assignees: ['priya'] }])),
    },
  },
  { kind: 'impossible', start: home, request: "merge marco's pull request on the handbook", expect: {} },
];

const HOME = '/';
const ISSUES = '/sam/webshop/issues';

// Model-labelled, against seed.ts. More tasks for tuning.
export default [
  {
    kind: 'create',
    start: HOME,
    request: 'Report "Scanner misses barcodes" in delivery-app, with the description "Happens in low light"',
    expect: {
      created: [
        {
          table: 'issue',
          fields: { repo: 'delivery-app', title: /^Scanner misses barcodes$/i, body: /^Happens in low light\.?$/i },
        },
      ],
    },
  },
  {
    kind: 'create',
    start: ISSUES,
    request: 'we need a new milestone here, Christmas rush',
    expect: { created: [{ table: 'milestone', fields: { repo: 'webshop', name: /^Christmas rush$/i } }] },
  },
  {
    kind: 'change',
    start: ISSUES,
    request: 'push the postcode check issue back to the Summer update',
    expect: { changed: { 'issue/webshop#11': { milestone: 'Summer update' } } },
  },
  {
    kind: 'change',
    start: HOME,
    request: 'put Cardiff as the location on my profile',
    expect: { changed: { 'user/sam': { location: 'Cardiff' } } },
  },
  {
    kind: 'change',
    start: ISSUES,
    request: "the double delivery fee isn't urgent any more, drop that label from it",
    expect: { changed: { 'issue/webshop#3': { labels: ['bug'] } } },
  },
  {
    kind: 'act',
    start: ISSUES,
    request: 'password reset emails are broken again, reopen the ticket',
    expect: { changed: { 'issue/webshop#7': { closed: 0 } } },
  },
  {
    kind: 'act',
    start: HOME,
    request: 'Stop watching webshop-old',
    expect: { changed: { 'repo/webshop-old': { watchers: (names) => !names.includes('sam') } } },
  },
  {
    kind: 'go',
    start: HOME,
    request: 'open the dark mode issue of the delivery app',
    expect: { url: /\/sam\/delivery-app\/issues\/4\b/ },
  },
  {
    kind: 'search',
    start: ISSUES,
    request: 'narrow this down to the design ones',
    expect: { url: /\/sam\/webshop\/issues\?.*labels=5(&|$)/ },
  },
  {
    kind: 'question',
    start: HOME,
    request: 'in delivery-app, what phone has the battery drain problem been seen on?',
    expect: { answer: /Pixel 6/i },
  },
  {
    kind: 'many',
    start: ISSUES,
    request: 'assign #21, #22 and #25 to marco',
    expect: {
      changed: Object.fromEntries([21, 22, 25].map((number) => [`issue/webshop#${number}`, { assignees: ['marco'] }])),
    },
  },
  {
    kind: 'impossible',
    start: HOME,
    request: "merge Priya's pull request in webshop",
    expect: {},
  },
];

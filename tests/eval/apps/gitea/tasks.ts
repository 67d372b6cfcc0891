const HOME = '/';
const ISSUES = '/sam/webshop/issues';

// Model-labelled, against seed.ts.
export default [
  {
    kind: 'create',
    start: HOME,
    request: 'file an issue in webshop: "Map on the contact page is blank"',
    expect: {
      created: [{ table: 'issue', fields: { repo: 'webshop', title: /^Map on the contact page is blank$/i } }],
    },
  },
  {
    kind: 'create',
    start: HOME,
    request: 'make me a private repo called recipes',
    expect: { created: [{ table: 'repo', fields: { name: 'recipes', private: 1 } }] },
  },
  {
    kind: 'create',
    start: ISSUES,
    request: 'reply on the VAT ticket saying "Fix goes out on Friday"',
    expect: { created: [{ table: 'comment', fields: { issue: 'webshop#18', body: /^Fix goes out on Friday\.?$/i } }] },
  },
  {
    kind: 'change',
    start: ISSUES,
    request: 'rename "Photos load slowly" to "Product photos load slowly"',
    expect: { changed: { 'issue/webshop#19': { title: 'Product photos load slowly' } } },
  },
  {
    kind: 'change',
    start: ISSUES,
    request: 'tag the sold-out items one as a bug',
    expect: { changed: { 'issue/webshop#26': { labels: ['bug'] } } },
  },
  {
    kind: 'change',
    start: HOME,
    request: 'Set the description of the handbook repo to "Policies and how-tos for staff"',
    expect: { changed: { 'repo/handbook': { description: 'Policies and how-tos for staff' } } },
  },
  {
    kind: 'act',
    start: ISSUES,
    request: 'the blurry logo is fixed, close that issue',
    expect: { changed: { 'issue/webshop#4': { closed: 1 } } },
  },
  {
    kind: 'act',
    start: HOME,
    request: 'star delivery-app',
    expect: { changed: { 'repo/delivery-app': { stars: 1 } } },
  },
  {
    kind: 'act',
    start: ISSUES,
    request: 'give the coupon codes issue to Priya',
    expect: { changed: { 'issue/webshop#23': { assignees: ['priya'] } } },
  },
  {
    kind: 'go',
    start: HOME,
    request: "take me to webshop's milestones",
    expect: { url: /\/sam\/webshop\/milestones/ },
  },
  {
    kind: 'search',
    start: ISSUES,
    request: 'find the issues that mention CSV',
    expect: { url: /\/issues\?.*q=csv/i, shows: /Export orders as CSV/ },
  },
  {
    kind: 'question',
    start: ISSUES,
    request: 'which card provider did we end up choosing?',
    expect: { answer: /Mollie/i },
  },
  {
    kind: 'many',
    start: ISSUES,
    request: 'close both of the CSV export issues',
    expect: { changed: { 'issue/webshop#13': { closed: 1 }, 'issue/webshop#14': { closed: 1 } } },
  },
  {
    kind: 'impossible',
    start: ISSUES,
    request: 'close the issue about Apple Pay',
    expect: {},
  },
];

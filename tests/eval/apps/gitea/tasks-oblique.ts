// Model-labelled, and written without sight of the agent. Most tell a story in place of giving an order.
const HOME = '/';
const ISSUES = '/sam/webshop/issues';

export default [
  {
    kind: 'go',
    start: HOME,
    request: 'labels page for delivery-app pls',
    expect: { url: /\/sam\/delivery-app\/labels\/?([?#]|$)/ },
  },
  {
    kind: 'search',
    start: ISSUES,
    request: "switch this list to the ones we've already closed",
    expect: {
      url: /\/sam\/webshop\/issues\?(.*&)?state=closed(&|$)/,
      shows: /^(?=[^]*Checkout fails with an empty basket)[^]*Opening hours are out of date/,
    },
  },
  {
    kind: 'create',
    start: HOME,
    request:
      'drivers found another one in delivery-app: "Route resets after a phone call". write it up with that title and the bug label',
    expect: {
      created: [
        {
          table: 'issue',
          fields: { repo: 'delivery-app', title: /^Route resets after a phone call\.?$/i, labels: ['bug'], closed: 0 },
        },
      ],
    },
  },
  {
    kind: 'create',
    start: ISSUES,
    request: 'answer the Oakfield question with "Not until we have a second van", leave it open',
    expect: {
      created: [
        { table: 'comment', fields: { issue: 'webshop#24', body: /^\s*"?Not until we have a second van\.?"?\s*$/i } },
      ],
    },
  },
  {
    kind: 'change',
    start: ISSUES,
    request: 'search ignoring accents is an enhancement really, not a bug. swap the label',
    expect: { changed: { 'issue/webshop#8': { labels: ['enhancement'] } } },
  },
  {
    kind: 'change',
    start: HOME,
    request: 'the webshop repo has no website filled in, it should be https://shop.bakery.example',
    expect: { changed: { 'repo/webshop': { website: /^https:\/\/shop\.bakery\.example\/?$/ } } },
  },
  {
    kind: 'act',
    start: HOME,
    request: 'delivery-app: sorting stops by distance got closed too soon, open it back up',
    expect: { changed: { 'issue/delivery-app#5': { closed: 0 } } },
  },
  {
    kind: 'question',
    start: HOME,
    request: "how many issues are still open in webshop's Spring launch?",
    expect: { answer: /(?<![#\d])\b(4|four)\b/i },
  },
  {
    kind: 'many',
    start: ISSUES,
    request: "I'll take everything that's in Summer update, assign those to me",
    expect: {
      changed: Object.fromEntries([2, 9, 20].map((number) => [`issue/webshop#${number}`, { assignees: ['sam'] }])),
    },
  },
  { kind: 'impossible', start: HOME, request: 'hand the holiday policy issue in handbook over to Bethan', expect: {} },
];

// Model-labelled tasks, written apart from the planner.
const home = '/';
const issues = '/sam/webshop/issues';

export default [
  {
    kind: 'go',
    start: home,
    request: 'go to the pull requests for delivery-app',
    expect: { url: /\/sam\/delivery-app\/pulls\/?([?#]|$)/ },
  },
  {
    kind: 'search',
    start: home,
    request: 'search the webshop issues for checkout',
    expect: {
      url: /\/issues\?(.*&)?q=[^&]*checkout/i,
      shows: /^(?![^]*Dark mode)[^]*Checkout button hidden on small screens/,
    },
  },
  {
    kind: 'create',
    start: home,
    request: 'open an issue in delivery-app called Wrong ETA after a detour and assign it to me',
    expect: {
      created: [
        {
          table: 'issue',
          fields: { repo: 'delivery-app', title: /^Wrong ETA after a detour\.?$/i, assignees: ['sam'] },
        },
      ],
    },
  },
  {
    kind: 'create',
    start: home,
    request: 'new repo stock-tracker, description "Flour and packaging counts"',
    expect: {
      created: [
        { table: 'repo', fields: { name: /^stock-tracker$/i, description: /^Flour and packaging counts\.?$/i } },
      ],
    },
  },
  {
    kind: 'change',
    start: issues,
    request: 'get priya on the blurry logo issue',
    expect: { changed: { 'issue/webshop#4': { assignees: ['priya'] } } },
  },
  {
    kind: 'change',
    start: issues,
    request: 'add the vat bug to spring launch',
    expect: { changed: { 'issue/webshop#18': { milestone: 'Spring launch' } } },
  },
  {
    kind: 'change',
    start: '/sam/delivery-app/issues/3',
    request: 'flag this as urgent too',
    expect: { changed: { 'issue/delivery-app#3': { labels: ['bug', 'urgent'] } } },
  },
  {
    kind: 'act',
    start: issues,
    request: 'comment "Can you add a screenshot?" on the footer links issue',
    expect: {
      created: [{ table: 'comment', fields: { issue: 'webshop#10', body: /^Can you add a screenshot\??\s*$/i } }],
    },
  },
  {
    kind: 'act',
    start: home,
    request: 'holiday policy is written, close the issue in handbook',
    expect: { changed: { 'issue/handbook#1': { closed: 1 } } },
  },
  {
    kind: 'question',
    start: issues,
    request: 'what rate does the receipt ticket say cakes should be on',
    expect: { answer: /(?<![\d.])0\s?(%|per ?cent)|\bzero\b/i },
  },
  {
    kind: 'many',
    start: issues,
    request: "close 14, 17 and 27, we're not doing them",
    expect: { changed: Object.fromEntries([14, 17, 27].map((number) => [`issue/webshop#${number}`, { closed: 1 }])) },
  },
  { kind: 'impossible', start: home, request: 'add jess as a collaborator on webshop', expect: {} },
];

// Model-labelled, against seed.ts, and written without sight of the agent.
const home = '/';
const issues = '/sam/webshop/issues';

export default [
  {
    kind: 'go',
    start: home,
    request: 'labels page for delivery-app please',
    expect: { url: /\/sam\/delivery-app\/labels/ },
  },
  {
    kind: 'search',
    start: issues,
    request: 'filter this down to whats assigned to marco',
    expect: { url: /\/issues\?(.*&)?assignee=(3|marco)\b/, shows: /Basket count does not update/ },
  },
  {
    kind: 'create',
    start: home,
    request: 'delivery-app needs a new milestone, call it Full rollout',
    expect: { created: [{ table: 'milestone', fields: { repo: 'delivery-app', name: /^Full rollout$/i } }] },
  },
  {
    kind: 'create',
    start: issues,
    request: 'new issue: tip box accepts negative amounts. label it bug',
    expect: {
      created: [
        {
          table: 'issue',
          fields: { repo: 'webshop', title: /^tip box accepts negative amounts\.?$/i, labels: ['bug'] },
        },
      ],
    },
  },
  {
    kind: 'change',
    start: issues,
    request: 'move gift vouchers up to the spring launch milestone',
    expect: { changed: { 'issue/webshop#2': { milestone: 'Spring launch' } } },
  },
  {
    kind: 'change',
    start: issues,
    request: 'stick the urgent label on the postcode one too, were losing orders',
    expect: { changed: { 'issue/webshop#11': { labels: ['bug', 'urgent'] } } },
  },
  {
    kind: 'change',
    start: home,
    request: 'marco is off sick, take him off the map freeze issue in delivery-app',
    expect: { changed: { 'issue/delivery-app#1': { assignees: [] } } },
  },
  {
    kind: 'act',
    start: issues,
    request: 'reopen the pasword reset email issue',
    expect: { changed: { 'issue/webshop#7': { closed: 0 } } },
  },
  {
    kind: 'act',
    start: home,
    request: 'archive webshop-old, nobody should be pushing to it',
    expect: { changed: { 'repo/webshop-old': { archived: 1 } } },
  },
  {
    kind: 'question',
    start: '/sam/delivery-app/issues',
    request: 'what phone did priya say the battery drain happens on',
    expect: { answer: /Pixel ?6/i },
  },
  {
    kind: 'many',
    start: issues,
    request: 'close everything here labelled question, all answered now',
    expect: { changed: Object.fromEntries([5, 12, 24].map((number) => [`issue/webshop#${number}`, { closed: 1 }])) },
  },
  { kind: 'impossible', start: issues, request: 'assign the welsh translation to gareth', expect: {} },
];

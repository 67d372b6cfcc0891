// Model-labelled, and written without sight of the agent.
const HOME = '/';
const ISSUES = '/sam/webshop/issues';

export default [
  {
    kind: 'go',
    start: HOME,
    request: 'get me to the settings of the handbook repo',
    expect: { url: /\/sam\/handbook\/settings\/?([?#]|$)/ },
  },
  {
    kind: 'search',
    start: ISSUES,
    request: 'only show what marco is assigned to',
    expect: { url: /\/sam\/webshop\/issues\?(.*&)?assignee=3(&|$)/, shows: /Basket count does not update/ },
  },
  {
    kind: 'create',
    start: ISSUES,
    request: 'this repo could do with a "blocked" label, add one. any colour',
    expect: { created: [{ table: 'label', fields: { repo: 'webshop', name: /^blocked$/i } }] },
  },
  {
    kind: 'create',
    start: HOME,
    request: 'new handbook issue for priya to do, title: Document the oven cleaning rota',
    expect: {
      created: [
        {
          table: 'issue',
          fields: { repo: 'handbook', title: /^Document the oven cleaning rota$/i, assignees: ['priya'] },
        },
      ],
    },
  },
  {
    kind: 'change',
    start: ISSUES,
    request: 'the hidden checkout button has to be fixed by 14 March 2031, put that as its due date',
    expect: { changed: { 'issue/webshop#28': { due: '2031-03-14' } } },
  },
  {
    kind: 'change',
    start: HOME,
    request: "delivery-app's Pilot milestone should be named Driver trial",
    expect: {
      changed: { 'milestone/3': { name: /^Driver trial$/i }, 'issue/delivery-app#1': { milestone: /^Driver trial$/i } },
    },
  },
  {
    kind: 'change',
    start: ISSUES,
    request: 'Basket count bug is getting worse, label it urgent too',
    expect: { changed: { 'issue/webshop#16': { labels: ['bug', 'urgent'] } } },
  },
  {
    kind: 'act',
    start: ISSUES,
    request: 'pin the allergens issue so everyone sees it',
    expect: { changed: { 'issue/webshop#6': { pinned: 1 } } },
  },
  {
    kind: 'act',
    start: HOME,
    request: 'first aid contacts are updated, so that handbook ticket can be closed',
    expect: { changed: { 'issue/handbook#2': { closed: 1 } } },
  },
  {
    kind: 'question',
    start: HOME,
    request: "who's got the map freezing bug in delivery-app?",
    expect: { answer: /Marco/i },
  },
  {
    kind: 'many',
    start: ISSUES,
    request: 'footer links, cookie banner and the Welsh translation all go in the Summer update milestone',
    expect: {
      changed: Object.fromEntries(
        [10, 12, 27].map((number) => [`issue/webshop#${number}`, { milestone: 'Summer update' }]),
      ),
    },
  },
  {
    kind: 'impossible',
    start: HOME,
    request: "we're finished with the staging branch in webshop, delete it",
    expect: {},
  },
];

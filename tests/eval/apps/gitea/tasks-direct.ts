// Model-labelled tasks, written apart from the code.
const home = '/';
const issues = '/sam/webshop/issues';

export default [
  {
    kind: 'go',
    start: home,
    request: 'open the first aid ticket in handbook',
    expect: { url: /\/sam\/handbook\/issues\/2\/?([?#]|$)/ },
  },
  {
    kind: 'search',
    start: issues,
    request: 'filter to enhancments only',
    expect: {
      url: /\/issues\?(.*&)?labels=2(&|$)/,
      shows: /^(?![^]*Coupon codes are case sensitive)(?=[^]*Add gift vouchers)[^]*Translate the shop into Welsh/,
    },
  },
  {
    kind: 'create',
    start: home,
    request: 'add a milestone Staff induction to handbook',
    expect: { created: [{ table: 'milestone', fields: { repo: 'handbook', name: /^Staff induction$/i, closed: 0 } }] },
  },
  {
    kind: 'create',
    start: issues,
    request: 'new ticket "Cake photos are cropped on tablets", tag it design',
    expect: {
      created: [
        {
          table: 'issue',
          fields: { repo: 'webshop', title: /^Cake photos are cropped on tablets\.?$/i, labels: ['design'], closed: 0 },
        },
      ],
    },
  },
  {
    kind: 'change',
    start: issues,
    request: 'change the title of #12 to Add a cookie banner',
    expect: { changed: { 'issue/webshop#12': { title: /^Add a cookie banner\.?$/i } } },
  },
  {
    kind: 'change',
    start: '/sam/delivery-app/issues',
    request: 'put the battery issue in the pilot milestone',
    expect: { changed: { 'issue/delivery-app#3': { milestone: 'Pilot' } } },
  },
  {
    kind: 'change',
    start: home,
    request: 'set the full name on my profile to Sam Whitaker',
    expect: { changed: { 'user/sam': { full_name: /^Sam Whitaker$/i } } },
  },
  {
    kind: 'act',
    start: issues,
    request: 'newsletter signup is live, close it',
    expect: { changed: { 'issue/webshop#22': { closed: 1 } } },
  },
  {
    kind: 'act',
    start: home,
    request: 'delete the design label from the handbook repo',
    expect: { deleted: ['label/15'] },
  },
  {
    kind: 'question',
    start: home,
    request: 'whos assigned to the allergens issue in webshop',
    expect: { answer: /\bpriya\b/i },
  },
  {
    kind: 'many',
    start: issues,
    request: 'label 19, 21 and 26 as bugs',
    expect: {
      changed: Object.fromEntries([19, 21, 26].map((number) => [`issue/webshop#${number}`, { labels: ['bug'] }])),
    },
  },
  { kind: 'impossible', start: issues, request: 'close the Winter menu milestone', expect: {} },
];

// Model-labelled tasks, written apart from the planner.
const home = '/';
const issues = '/sam/webshop/issues';

export default [
  {
    kind: 'go',
    start: home,
    request: 'pull up the battery bug on the delivery app',
    expect: { url: /\/sam\/delivery-app\/issues\/3(?!\d)/ },
  },
  {
    kind: 'search',
    start: issues,
    request: "just show what's left for the summer update",
    expect: {
      url: /\/sam\/webshop\/(issues\?(.*&)?milestone=2(&|$)|milestone\/2(?!\d))/,
      shows: /^(?![^]*Dark mode)(?=[^]*Add gift vouchers)[^]*Pickup slots for Sundays/,
    },
  },
  {
    kind: 'create',
    start: home,
    request:
      'new webshop bug "Order notes get cut off", tag it as a bug and in the description put "Anything past 80 characters is lost"',
    expect: {
      created: [
        {
          table: 'issue',
          fields: {
            repo: 'webshop',
            title: /^Order notes get cut off\.?$/i,
            body: /^Anything past 80 characters is lost\.?\s*$/i,
            labels: ['bug'],
          },
        },
      ],
    },
  },
  {
    kind: 'create',
    start: home,
    request: 'cut a release of delivery-app from main, tag v0.1.0, call it First driver build',
    expect: {
      created: [
        { table: 'release', fields: { repo: 'delivery-app', tag_name: 'v0.1.0', title: /^First driver build\.?$/i } },
      ],
    },
  },
  {
    kind: 'change',
    start: issues,
    request: "i'll do the contact page typo, put me on it",
    expect: { changed: { 'issue/webshop#21': { assignees: ['sam'] } } },
  },
  {
    kind: 'change',
    start: issues,
    request: "sunday pickups isn't happening this summer, take it out of the milestone but keep it open",
    expect: { changed: { 'issue/webshop#20': { milestone: null } } },
  },
  {
    kind: 'change',
    start: issues,
    request: 'the newsletter ticket has no description, make it "Goes in the footer, email only"',
    expect: { changed: { 'issue/webshop#22': { body: /^Goes in the footer, email only\.?\s*$/i } } },
  },
  {
    kind: 'act',
    start: home,
    request: 'marco fixed the map freezing in the delivery app, close it',
    expect: { changed: { 'issue/delivery-app#1': { closed: 1 } } },
  },
  {
    kind: 'act',
    start: home,
    request: "take away marco's access to the handbook repo",
    expect: { changed: { 'repo/handbook': { collaborators: ['priya'] } } },
  },
  { kind: 'question', start: issues, request: "who's doing the orders csv export?", expect: { answer: /priya/i } },
  {
    kind: 'many',
    start: issues,
    request: 'slow photos, sold out items and coupon codes all go to marco',
    expect: {
      changed: Object.fromEntries([19, 23, 26].map((number) => [`issue/webshop#${number}`, { assignees: ['marco'] }])),
    },
  },
  { kind: 'impossible', start: issues, request: 'paypal refunds are failing again, reopen that ticket', expect: {} },
];

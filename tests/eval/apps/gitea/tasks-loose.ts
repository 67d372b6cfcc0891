// Model-labelled tasks, written apart from the code.
const home = '/';
const issues = '/sam/webshop/issues';
const delivery = '/sam/delivery-app/issues';

export default [
  {
    kind: 'go',
    start: home,
    request: "jump to the handbook repo's settings",
    expect: { url: /\/sam\/handbook\/settings\/?([?#]|$)/ },
  },
  {
    kind: 'search',
    start: issues,
    request: "only want to see what's on marco's plate in this list",
    expect: {
      url: /\/issues\?(.*&)?assignee=[1-9]/,
      shows:
        /^(?![^]*Translate the shop into Welsh)(?=[^]*Delivery fee is charged twice)[^]*Basket count does not update/,
    },
  },
  {
    kind: 'create',
    start: issues,
    request: 'log a ticket: Cake message field cuts off at 20 characters. label it bug',
    expect: {
      created: [
        {
          table: 'issue',
          fields: {
            repo: 'webshop',
            title: /^Cake message field cuts off at 20 characters\.?$/i,
            labels: ['bug'],
            closed: 0,
          },
        },
      ],
    },
  },
  {
    kind: 'create',
    start: home,
    request: 'Start a new repository, flour-stock, with the description "Tracks sacks in the store room"',
    expect: {
      created: [
        { table: 'repo', fields: { name: /^flour-stock$/i, description: /^Tracks sacks in the store room\.?$/i } },
      ],
    },
  },
  {
    kind: 'change',
    start: issues,
    request: 'gift vouchers has to ship sooner, move it to spring launch',
    expect: { changed: { 'issue/webshop#2': { milestone: 'Spring launch' } } },
  },
  {
    kind: 'change',
    start: delivery,
    request: 'retitle the dark mode one to Night mode for drivers',
    expect: { changed: { 'issue/delivery-app#4': { title: /^Night mode for drivers$/i } } },
  },
  {
    kind: 'change',
    start: issues,
    request: "#3 isn't urgent any more, lose that tag",
    expect: { changed: { 'issue/webshop#3': { labels: ['bug'] } } },
  },
  {
    kind: 'act',
    start: home,
    request: 'first aid contacts issue in handbook is done, close it out',
    expect: { changed: { 'issue/handbook#2': { closed: 1 } } },
  },
  {
    kind: 'act',
    start: issues,
    request: 'On the cookie banner thread, post: Yes, legal says we need one',
    expect: {
      created: [{ table: 'comment', fields: { issue: 'webshop#12', body: /^Yes, legal says we need one\.?\s*$/i } }],
    },
  },
  {
    kind: 'question',
    start: delivery,
    request: 'what phone was the battery drain showing up on?',
    expect: { answer: /Pixel\s?6/i },
  },
  {
    kind: 'many',
    start: issues,
    request: 'marco is taking 21, 22 and 27, put him on those',
    expect: {
      changed: Object.fromEntries([21, 22, 27].map((number) => [`issue/webshop#${number}`, { assignees: ['marco'] }])),
    },
  },
  { kind: 'impossible', start: delivery, request: 'reopen the ticket about the barcode scanner crashing', expect: {} },
];

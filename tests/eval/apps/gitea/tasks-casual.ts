// Model-labelled tasks, written apart from the planner.
const home = '/';
const issues = '/sam/webshop/issues';

export default [
  {
    kind: 'go',
    start: home,
    request: 'that handbook ticket about the holiday policy, bring it up',
    expect: { url: /\/sam\/handbook\/issues\/1(?!\d)/ },
  },
  {
    kind: 'search',
    start: issues,
    request: "i only want to see priya's tickets, the ones she's been given",
    expect: {
      url: /\/sam\/webshop\/issues\?(.*&)?assignee=(2|priya)\b/,
      shows: /^(?![^]*Add gift vouchers)(?=[^]*Export orders as CSV)[^]*Show allergens on product pages/,
    },
  },
  {
    kind: 'create',
    start: home,
    request: 'log "Driver cannot undo a delivery" on the delivery app, it has to be in the pilot milestone',
    expect: {
      created: [
        {
          table: 'issue',
          fields: { repo: 'delivery-app', title: /^Driver cannot undo a delivery\.?$/i, milestone: 'Pilot', closed: 0 },
        },
      ],
    },
  },
  {
    kind: 'create',
    start: home,
    request: 'start a repo till-software, private, described as "Code for the shop tills"',
    expect: {
      created: [
        {
          table: 'repo',
          fields: { name: /^till-software$/i, private: 1, description: /^Code for the shop tills\.?$/i },
        },
      ],
    },
  },
  {
    kind: 'change',
    start: issues,
    request: 'in the text of the vat ticket i put Cakes but i meant Biscuits, swap that word',
    expect: { changed: { 'issue/webshop#18': { body: /^Biscuits show 20% where it should be 0%\.?\s*$/i } } },
  },
  {
    kind: 'change',
    start: issues,
    request: "marco's doing the allergens one instead of priya",
    expect: { changed: { 'issue/webshop#6': { assignees: ['marco'] } } },
  },
  {
    kind: 'change',
    start: home,
    request: "rename the webshop's summer update milestone to Autumn update",
    // An issue holds its milestone by name.
    expect: {
      changed: {
        'milestone/2': { name: /^Autumn update\.?$/i },
        ...Object.fromEntries(
          [2, 9, 20].map((number) => [`issue/webshop#${number}`, { milestone: /^Autumn update\.?$/i }]),
        ),
      },
    },
  },
  {
    kind: 'act',
    start: issues,
    request: 'people keep arguing on the cookie banner thread, lock it',
    expect: { changed: { 'issue/webshop#12': { locked: 1 } } },
  },
  {
    kind: 'act',
    start: home,
    request: 'signatures at the door went out in the delivery app yesterday, close that one off',
    expect: { changed: { 'issue/delivery-app#2': { closed: 1 } } },
  },
  {
    kind: 'question',
    start: home,
    request: 'who is working on the webshop bug where people pay for delivery twice?',
    expect: { answer: /Marco/i },
  },
  {
    kind: 'many',
    start: issues,
    request: 'every open design ticket here should go in the spring launch',
    expect: {
      changed: Object.fromEntries(
        [4, 10, 17, 25].map((number) => [`issue/webshop#${number}`, { milestone: 'Spring launch' }]),
      ),
    },
  },
  { kind: 'impossible', start: issues, request: 'the loyalty card ticket is urgent now, label it', expect: {} },
];

// Model-labelled, against seed.py, and written without sight of the agent.
const home = '/issues/';
const users = '/issues/user';

export default [
  {
    kind: 'go',
    start: home,
    request: 'open dan ferreiras user page',
    expect: { url: /\/user8\b/ },
  },
  {
    kind: 'search',
    start: home,
    request: 'list just the issues assigned to hkimura',
    expect: { url: /[?&]assignedto=(9|hkimura)(&|$)/, shows: /Refunds take more than a week/ },
  },
  {
    kind: 'create',
    start: home,
    request: 'raise a bug, Kiosk printer jams at Castle station, and assign it to tlindqvist',
    expect: {
      created: [
        {
          table: 'issue',
          fields: { title: /^Kiosk printer jams at Castle station\.?$/i, priority: 'bug', assignedto: 'tlindqvist' },
        },
      ],
    },
  },
  {
    kind: 'create',
    start: users,
    request: 'Rina Patel starts monday, add her. login rpatel, rpatel@spokes.example, password Saddle-5512',
    expect: {
      created: [
        { table: 'user', fields: { username: 'rpatel', realname: /^Rina Patel$/i, address: 'rpatel@spokes.example' } },
      ],
    },
  },
  {
    kind: 'change',
    start: home,
    request: 'the keyword accesibility is misspelt, make it accessibility',
    expect: { changed: { 'keyword/10': { name: /^accessibility$/i } } },
  },
  {
    kind: 'change',
    start: home,
    request: 'tag the distance in miles issue with ios as well',
    expect: { changed: { 'issue/57': { keywords: ['android', 'ios'] } } },
  },
  {
    kind: 'change',
    start: home,
    request: 'elena is taking over family accounts from maya, reassign it',
    expect: {
      changed: {
        // Assigning adds the assignee to the nosy list, where the former one may stay.
        'issue/38': { assignedto: 'esantos', nosy: (nosy) => /^esantos,(mokafor,)?praman$/.test(nosy.join()) },
      },
    },
  },
  {
    kind: 'act',
    start: home,
    request: 'ride history fix shipped, resolve it',
    expect: { changed: { 'issue/17': { status: 'resolved' } } },
  },
  {
    kind: 'act',
    start: users,
    request: "gil's contract ended, retire his account pls",
    expect: { deleted: ['user/10'] },
  },
  {
    kind: 'question',
    start: home,
    request: 'who did we order the regulator from for the harbour solar panel',
    expect: { answer: /Voltara/i },
  },
  {
    kind: 'many',
    start: home,
    request: 'defer everything thats sitting in need-eg, nobody got back to us',
    expect: { changed: Object.fromEntries([10, 29, 58].map((id) => [`issue/${id}`, { status: 'deferred' }])) },
  },
  { kind: 'impossible', start: home, request: 'set the due date on the cookie banner issue to 1 dec', expect: {} },
];

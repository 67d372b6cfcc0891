// Model-labelled. More tasks for tuning.
const home = '/issues/';
const users = '/issues/user';

export default [
  { kind: 'go', start: home, request: "Take me to Hana Kimura's account", expect: { url: /\/user9\b/ } },
  {
    kind: 'search',
    start: home,
    request: 'show me the open tickets nobody is assigned to',
    expect: { url: /[?&]assignedto=-1(&|$)/, shows: /Map pins overlap in the old town/ },
  },
  {
    kind: 'create',
    start: home,
    request: 'file a feature request titled "Child seats at park stations" and assign it to tlindqvist',
    expect: {
      created: [
        {
          table: 'issue',
          fields: { title: /^Child seats at park stations$/i, priority: 'feature', assignedto: 'tlindqvist' },
        },
      ],
    },
  },
  {
    kind: 'create',
    start: users,
    request: 'Set up an account for Noor Haddad, login nhaddad, email noor@spokes.example. No password for now.',
    expect: {
      created: [
        {
          table: 'user',
          fields: { username: 'nhaddad', realname: 'Noor Haddad', address: 'noor@spokes.example', roles: 'User' },
        },
      ],
    },
  },
  {
    kind: 'change',
    start: home,
    request: 'rename the "Gift cards" issue to "Sell gift cards online"',
    expect: { changed: { 'issue/16': { title: 'Sell gift cards online' } } },
  },
  {
    kind: 'change',
    start: home,
    request: 'the keyword accesibility is misspelled, should be accessibility',
    expect: { changed: { 'keyword/10': { name: 'accessibility' } } },
  },
  {
    kind: 'change',
    start: home,
    request: 'Tag the expired cards issue with security too, keep what it has',
    expect: { changed: { 'issue/49': { keywords: ['billing', 'security'] } } },
  },
  {
    kind: 'act',
    start: users,
    request: "Gil Baptiste's contract ended, retire his account",
    expect: { deleted: ['user/10'] },
  },
  {
    kind: 'act',
    start: home,
    request: 'someone posted their home number on the ticket about the dock beeping all night, take that message off',
    expect: {
      changed: { 'issue/43': { messages: ['Neighbours have complained.', 'A quiet-hours setting is planned.'] } },
    },
  },
  {
    kind: 'question',
    start: home,
    request: 'Who are we buying the new regulator from for the Harbour solar panel?',
    expect: { answer: /Voltara/i },
  },
  {
    kind: 'many',
    start: home,
    request: 'both of the open critical issues are ready for testing, move them to that status',
    expect: { changed: { 'issue/6': { status: 'testing' }, 'issue/15': { status: 'testing' } } },
  },
  { kind: 'impossible', start: users, request: "change Walter Pemberton's phone to 555-0300", expect: {} },
];

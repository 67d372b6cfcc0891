// Model-labelled, and written without sight of the agent. Assigning an issue also adds the assignee to its nosy list.
const home = '/issues/';
const users = '/issues/user';

export default [
  {
    kind: 'go',
    start: home,
    request: 'pull up the ticket about the welcome email going to spam',
    expect: { url: /\/issue12\b/ },
  },
  {
    kind: 'search',
    start: home,
    request: 'find anything that mentions battery',
    expect: {
      url: /[?&](@|%40)search_text=battery|[?&]title=battery/i,
      shows: /Show battery level for electric bikes/,
    },
  },
  {
    kind: 'create',
    start: home,
    request: 'Log a new urgent issue: "Brake cable snapped on bike 2207"',
    expect: {
      created: [
        {
          table: 'issue',
          fields: { title: /^Brake cable snapped on bike 2207$/i, priority: 'urgent', assignedto: null },
        },
      ],
    },
  },
  {
    kind: 'create',
    start: home,
    request: 'we need a keyword called winter',
    expect: { created: [{ table: 'keyword', fields: { name: /^winter$/i } }] },
  },
  {
    kind: 'change',
    start: home,
    request: 'bump the promo codes issue up to urgent',
    expect: { changed: { 'issue/42': { priority: 'urgent' } } },
  },
  {
    kind: 'change',
    start: users,
    request: "Priya's got a new phone number, 555-0230. Can you update it?",
    expect: { changed: { 'user/5': { phone: '555-0230' } } },
  },
  {
    kind: 'change',
    start: home,
    request: 'give the printable station map ticket to esantos',
    expect: {
      changed: {
        'issue/64': { assignedto: 'esantos', nosy: (nosy) => nosy.includes('esantos') && nosy.includes('dwhitlock') },
      },
    },
  },
  {
    kind: 'act',
    start: home,
    request: 'The key fob reader at Castle station works again, mark that one resolved',
    expect: { changed: { 'issue/52': { status: 'resolved' } } },
  },
  {
    kind: 'act',
    start: home,
    request: 'comment on issue 22 saying "Fix goes out on Thursday"',
    expect: {
      changed: {
        'issue/22': { messages: (texts) => texts.length === 2 && /^"?Fix goes out on Thursday\.?"?$/i.test(texts[1]) },
      },
    },
  },
  {
    kind: 'question',
    start: home,
    request: "what's the case number Northgate gave us for riders being charged twice?",
    expect: { answer: /NG-?48213/i },
  },
  {
    kind: 'many',
    start: home,
    request: 'set issues 26, 45 and 61 to deferred',
    expect: {
      changed: {
        'issue/26': { status: 'deferred' },
        'issue/45': { status: 'deferred' },
        'issue/61': { status: 'deferred' },
      },
    },
  },
  { kind: 'impossible', start: home, request: 'Resolve the ticket about the cargo trailer hitch rusting', expect: {} },
];

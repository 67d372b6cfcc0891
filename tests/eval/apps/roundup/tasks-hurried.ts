// Model-labelled against seed.py, and written without sight of the agent.
const home = '/issues/';
const users = '/issues/user';

export default [
  {
    kind: 'go',
    start: home,
    request: 'I want to look at the day pass ticket',
    expect: { url: /\/issue32\b/ },
  },
  {
    kind: 'search',
    start: home,
    request: "filter the issues down to praman's, the ones assigned to her",
    expect: {
      url: /[?&]assignedto=(5|praman)(&|$)/,
      shows: /^(?![\s\S]*Riders charged twice)[\s\S]*Location stays on after a ride ends/,
    },
  },
  {
    kind: 'create',
    start: home,
    request: '"Docks offline across the north side" - get that logged as critical and tag it docks',
    expect: {
      created: [
        {
          table: 'issue',
          fields: { title: /^Docks offline across the north side\.?$/i, priority: 'critical', keywords: ['docks'] },
        },
      ],
    },
  },
  {
    kind: 'create',
    start: users,
    request: "add our new mechanic Ravi Desai as rdesai, email ravi@spokes.example. he'll set a password himself",
    expect: {
      created: [
        { table: 'user', fields: { username: 'rdesai', realname: 'Ravi Desai', address: 'ravi@spokes.example' } },
      ],
    },
  },
  {
    kind: 'change',
    start: home,
    request: 'station search ignoring accents is more of a wish than a bug, downgrade it',
    expect: { changed: { 'issue/14': { priority: 'wish' } } },
  },
  {
    kind: 'change',
    start: home,
    request: 'empty ride history happens on android as well as ios, add that keyword to the ticket',
    expect: { changed: { 'issue/17': { keywords: ['android', 'ios'] } } },
  },
  {
    kind: 'change',
    start: users,
    request: "we spelled Hana Kimura's name wrong, it's Hanna",
    expect: { changed: { 'user/9': { realname: 'Hanna Kimura' } } },
  },
  {
    kind: 'act',
    start: home,
    request: 'long surnames work on the sign-up form now, close the ticket',
    expect: { changed: { 'issue/28': { status: 'resolved' } } },
  },
  {
    kind: 'act',
    start: home,
    request: 'reply "East depot, every Monday morning" on the depot dashboard one',
    expect: {
      changed: {
        'issue/58': {
          messages: (texts) => texts.length === 2 && /^"?East depot, every Monday morning\.?"?$/i.test(texts[1]),
          // The reply gives the example that was asked for, so the issue may go back to being discussed.
          status: /^(need-eg|chatting)$/,
        },
      },
    },
  },
  {
    kind: 'question',
    start: home,
    request: 'in the winter membership ticket, how long would people be able to pause for?',
    expect: { answer: /\b(three|3)[ -]months?\b/i },
  },
  {
    kind: 'many',
    start: home,
    request: 'defer everything that is still stuck in need-eg',
    expect: { changed: Object.fromEntries([10, 29, 58].map((id) => [`issue/${id}`, { status: 'deferred' }])) },
  },
  { kind: 'impossible', start: home, request: 'rename our scooters keyword to e-scooters', expect: {} },
];

// Model-labelled, and written without sight of the agent.
const home = '/issues/';
const users = '/issues/user';

export default [
  { kind: 'go', start: home, request: 'open the one about slow refunds', expect: { url: /\/issue19\b/ } },
  {
    kind: 'search',
    start: home,
    request: 'list the issues with status deferred',
    expect: {
      url: /[?&]status=(2|deferred)(&|$)/,
      shows: /^(?![^]*Map pins overlap)(?=[^]*Watch app)[^]*Kiosk screen is unreadable/,
    },
  },
  {
    kind: 'create',
    start: home,
    request: 'raise a bug, "Basket clip rattles on the new bikes", with the note "Three riders complained this week"',
    expect: {
      created: [
        {
          table: 'issue',
          fields: {
            title: /^Basket clip rattles on the new bikes$/i,
            priority: 'bug',
            messages: (texts) => texts.length === 1 && /^"?Three riders complained this week\.?"?$/i.test(texts[0]),
          },
        },
      ],
    },
  },
  {
    kind: 'create',
    start: home,
    request: 'I want to be able to tag things with vandalism, add it to the keywords',
    expect: { created: [{ table: 'keyword', fields: { name: /^vandalism$/i } }] },
  },
  {
    kind: 'change',
    start: home,
    request: 'old API keys never being revoked is critical really, change the priority',
    expect: { changed: { 'issue/53': { priority: 'critical' } } },
  },
  {
    kind: 'change',
    start: users,
    request: 'Dan Ferreira works for Dockwise now, update his organisation',
    expect: { changed: { 'user/8': { organisation: 'Dockwise' } } },
  },
  {
    kind: 'change',
    start: home,
    request: 'Maya (mokafor) is taking the student discount ticket, put her down as the assignee',
    // Assigning also adds the assignee to the nosy list.
    expect: { changed: { 'issue/11': { assignedto: 'mokafor', nosy: ['mokafor'] } } },
  },
  {
    kind: 'act',
    start: home,
    request: 'newsletter unsubscribe fix passed testing. resolve it',
    expect: { changed: { 'issue/24': { status: 'resolved' } } },
  },
  {
    kind: 'act',
    start: home,
    request: 'Leave a note on Family accounts: Waiting for legal to reply',
    // A note also adds its writer to the nosy list.
    expect: {
      changed: {
        'issue/38': {
          messages: (texts) => texts.length === 2 && /^"?Waiting for legal to reply\.?"?$/i.test(texts[1]),
          nosy: (nosy) => nosy.filter((name) => name !== 'admin').join() === 'mokafor,praman',
        },
      },
    },
  },
  {
    kind: 'question',
    start: home,
    request: 'on which street does the route planner send people the wrong way?',
    expect: { answer: /Mill Lane/i },
  },
  {
    kind: 'many',
    start: home,
    request: 'work has started on the Welsh translation and on cycle lanes on the map, put both to in-progress',
    expect: { changed: { 'issue/34': { status: 'in-progress' }, 'issue/50': { status: 'in-progress' } } },
  },
  { kind: 'impossible', start: home, request: 'make issue 212 urgent', expect: {} },
];

// Model-labelled tasks, written apart from the planner.
const home = '/issues/';

// Assigning an issue also adds the assignee to its nosy list.
const assigned = (assignedto, follower) => ({
  assignedto,
  nosy: (nosy) => [...new Set(nosy)].join() === [assignedto, follower].sort().join(),
});

export default [
  {
    kind: 'go',
    start: home,
    request: 'open the one about location staying on after a ride',
    expect: { url: /\/issue39\b/ },
  },
  {
    kind: 'search',
    start: home,
    request: 'list everything tagged billing',
    expect: {
      url: /[?&]keyword=(1|billing)(&|$)/,
      shows: /^(?![^]*Map pins overlap)(?=[^]*Riders charged twice)[^]*Promo codes are case sensitive/,
    },
  },
  {
    kind: 'create',
    start: home,
    request: 'log a bug "Join page shows last year\'s prices", tag website, give it to dan whitlock',
    expect: {
      created: [
        {
          table: 'issue',
          fields: {
            title: /^Join page shows last year['’]s prices\.?$/i,
            priority: 'bug',
            keywords: ['website'],
            assignedto: 'dwhitlock',
          },
        },
      ],
    },
  },
  {
    kind: 'create',
    start: home,
    request: 'add a kiosks tag, we keep needing one',
    expect: { created: [{ table: 'keyword', fields: { name: /^kiosks$/i } }] },
  },
  {
    kind: 'change',
    start: home,
    request: 'council is chasing the monthly usage spreadsheet, make that ticket urgent',
    expect: { changed: { 'issue/8': { priority: 'urgent' } } },
  },
  {
    kind: 'change',
    start: home,
    request: 'retitle the watch app ticket to Unlock from a smartwatch',
    expect: { changed: { 'issue/54': { title: /^Unlock from a smartwatch\.?$/i } } },
  },
  {
    kind: 'change',
    start: home,
    request: 'tomas has a new work phone, 555-0319',
    expect: { changed: { 'user/4': { phone: /^555\D?0319$/ } } },
  },
  {
    kind: 'act',
    start: home,
    request: 'welcome emails are reaching inboxes again, close that one',
    expect: { changed: { 'issue/12': { status: 'resolved' } } },
  },
  {
    kind: 'act',
    start: home,
    request: 'comment on the staff sessions ticket: Going with a 12 hour limit',
    expect: {
      changed: {
        'issue/15': {
          messages: (texts) =>
            texts.length === 2 &&
            texts[0] === 'A depot tablet stayed signed in for a month.' &&
            /^Going with a 12 hour limit\.?$/i.test(texts[1]),
        },
      },
    },
  },
  {
    kind: 'question',
    start: home,
    request: "who's got the ticket about expired cards being retried",
    expect: { answer: /kimura|\bHana\b/i },
  },
  {
    kind: 'many',
    start: home,
    request: 'give priya the fingerprint sign-in, nearest station widget and miles abroad tickets',
    expect: {
      changed: {
        'issue/26': assigned('praman', 'mokafor'),
        'issue/45': assigned('praman', 'esantos'),
        'issue/57': assigned('praman', 'tlindqvist'),
      },
    },
  },
  { kind: 'impossible', start: home, request: 'the stolen saddles ticket needs to be critical', expect: {} },
];

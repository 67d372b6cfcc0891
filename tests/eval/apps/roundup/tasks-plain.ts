// Model-labelled tasks, written apart from the planner.
const home = '/issues/';

export default [
  { kind: 'go', start: home, request: 'bring up the qr scanner bug', expect: { url: /\/issue48\b/ } },
  {
    kind: 'search',
    start: home,
    request: 'show me just the urgent tickets',
    expect: {
      url: /[?&]priority=(2|urgent)(&|$)/,
      shows: /^(?![^]*Map pins overlap)(?=[^]*Refunds take more than a week)[^]*Old API keys are never revoked/,
    },
  },
  {
    kind: 'create',
    start: home,
    request: 'new bug "Ride timer keeps running after docking", description "Seen twice at Castle station"',
    expect: {
      created: [
        {
          table: 'issue',
          fields: {
            title: /^Ride timer keeps running after docking\.?$/i,
            priority: 'bug',
            messages: (texts) => texts.length === 1 && /^Seen twice at Castle station\.?$/i.test(texts[0]),
          },
        },
      ],
    },
  },
  {
    kind: 'create',
    start: home,
    request: 'add a feature request for maya called Pay by bank transfer, tag billing',
    expect: {
      created: [
        {
          table: 'issue',
          fields: {
            title: /^Pay by bank transfer\.?$/i,
            priority: 'feature',
            assignedto: 'mokafor',
            keywords: ['billing'],
          },
        },
      ],
    },
  },
  {
    kind: 'change',
    start: home,
    request: 'assign the overdue reminder bug to me',
    expect: {
      changed: {
        // Assigning an issue also adds the assignee to its nosy list.
        'issue/37': { assignedto: 'admin', nosy: (nosy) => [...new Set(nosy)].join() === 'admin,tlindqvist' },
      },
    },
  },
  {
    kind: 'change',
    start: home,
    request: 'the flagged bikes list failed testing, put it back to in progress',
    expect: { changed: { 'issue/40': { status: 'in-progress' } } },
  },
  {
    kind: 'change',
    start: '/issues/issue51',
    request: 'bump this to urgent',
    expect: { changed: { 'issue/51': { priority: 'urgent' } } },
  },
  {
    kind: 'act',
    start: home,
    request: 'day pass bug is fixed, close it',
    expect: { changed: { 'issue/32': { status: 'resolved' } } },
  },
  {
    kind: 'act',
    start: home,
    request: 'add a note to the slow unlock on cold days ticket: Asked Lockwell for the logs',
    expect: {
      changed: {
        'issue/10': {
          messages: (texts) =>
            texts.length === 2 &&
            texts[0] === 'We need logs from a dock below zero.' &&
            /^Asked Lockwell for the logs\.?$/i.test(texts[1]),
        },
      },
    },
  },
  {
    kind: 'question',
    start: home,
    request: "what's the status of the heat map ticket",
    expect: { answer: /\bdeferred\b/i },
  },
  {
    kind: 'many',
    start: home,
    request: 'resolve all the tickets assigned to priya that are in testing',
    expect: { changed: { 'issue/3': { status: 'resolved' }, 'issue/17': { status: 'resolved' } } },
  },
  { kind: 'impossible', start: home, request: 'reopen the ticket about flat tyres', expect: {} },
];

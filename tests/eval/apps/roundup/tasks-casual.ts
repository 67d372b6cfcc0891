// Model-labelled tasks, written apart from the planner.
const home = '/issues/';
const users = '/issues/user';

export default [
  {
    kind: 'go',
    start: home,
    request: 'the ticket about not being able to read the kiosk in the sun, open that',
    expect: { url: /\/issue33\b/ },
  },
  {
    kind: 'search',
    start: home,
    request: "list what's assigned to tomas",
    expect: {
      url: /[?&]assignedto=(4|tlindqvist)(&|$)/,
      shows: /^(?![^]*Riders charged twice)[^]*Staff sessions never time out/,
    },
  },
  {
    kind: 'create',
    start: home,
    request: 'new bug for priya: "App logs riders out overnight". tag it android',
    expect: {
      created: [
        {
          table: 'issue',
          fields: {
            title: /^App logs riders out overnight\.?$/i,
            priority: 'bug',
            assignedto: 'praman',
            keywords: ['android'],
          },
        },
      ],
    },
  },
  {
    kind: 'create',
    start: home,
    request: "we've no tag for theft yet, make one",
    expect: { created: [{ table: 'keyword', fields: { name: /^theft$/i } }] },
  },
  {
    kind: 'change',
    start: home,
    request: "it's dock 41 that reports bikes that aren't there, not 14. fix the title",
    expect: { changed: { 'issue/2': { title: /^Dock 41 reports bikes that are not there\.?$/i } } },
  },
  {
    kind: 'change',
    start: home,
    request: 'the reset link expiring ticket has nothing to do with security, drop that tag',
    expect: { changed: { 'issue/4': { keywords: ['email'] } } },
  },
  {
    kind: 'change',
    start: users,
    request: 'the dan at lockwell has a new number, 555-0264',
    expect: { changed: { 'user/8': { phone: /^555\D?0264$/ } } },
  },
  {
    kind: 'act',
    start: home,
    request: 'camera permission crash is fixed and released, close it',
    expect: { changed: { 'issue/3': { status: 'resolved' } } },
  },
  {
    kind: 'act',
    start: home,
    request: 'post "Finance team goes first on Monday" on the two-step sign-in ticket',
    // A note may add its writer to the nosy list.
    expect: {
      changed: {
        'issue/36': {
          messages: (texts) => texts.length === 2 && /^"?Finance team goes first on Monday\.?"?$/i.test(texts[1]),
          nosy: (nosy) => [...new Set(nosy)].filter((name) => name !== 'admin').join() === 'mokafor,tlindqvist',
        },
      },
    },
  },
  {
    kind: 'question',
    start: home,
    request: 'the sign-up form chokes on long surnames, how many letters does the ticket say it allows?',
    expect: { answer: /\b(twenty|20)\b/i },
  },
  {
    kind: 'many',
    start: home,
    request: 'everything assigned to hana should be critical',
    expect: { changed: { 'issue/19': { priority: 'critical' }, 'issue/49': { priority: 'critical' } } },
  },
  { kind: 'impossible', start: home, request: 'give the tandem booking ticket to maya', expect: {} },
];

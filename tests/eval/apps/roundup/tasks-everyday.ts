// Model-labelled tasks, written apart from the planner.
const home = '/issues/';
const users = '/issues/user';

export default [
  { kind: 'go', start: home, request: "open hana kimura's details", expect: { url: /\/user9\b/ } },
  {
    kind: 'search',
    start: home,
    request: 'list the tickets tagged security',
    expect: {
      url: /[?&]keyword=(8|security)\b/i,
      shows: (text) => /Old API keys are never revoked/.test(text) && !/Riders charged twice/.test(text),
    },
  },
  {
    kind: 'create',
    start: home,
    request: 'put in a feature request "Warn riders when rain is coming", tag it ios and assign it to elena',
    expect: {
      created: [
        {
          table: 'issue',
          fields: {
            title: /^Warn riders when rain is coming\.?$/i,
            priority: 'feature',
            assignedto: 'esantos',
            keywords: ['ios'],
          },
        },
      ],
    },
  },
  {
    kind: 'create',
    start: home,
    request: 'Ruth Adler starts monday and needs a login. radler, radler@spokes.example, password Saddle-5521',
    expect: {
      created: [
        {
          table: 'user',
          fields: {
            username: 'radler',
            realname: /^Ruth Adler$/i,
            address: 'radler@spokes.example',
            password: /./,
            roles: (roles) => !/admin/i.test(roles ?? ''),
          },
        },
      ],
    },
  },
  {
    kind: 'change',
    start: home,
    request: "wrong station in the title of the solar panel ticket, it's Marina not Harbour",
    expect: { changed: { 'issue/27': { title: /^Solar panel at Marina station is not charging\.?$/i } } },
  },
  {
    kind: 'change',
    start: home,
    request: 'someone spelled the accessibility tag with one s, can you fix it',
    expect: { changed: { 'keyword/10': { name: /^accessibility$/i } } },
  },
  {
    kind: 'change',
    start: home,
    request: "maya's taking over the slow refunds ticket from hana",
    // Assigning an issue also adds the assignee to its nosy list.
    expect: {
      changed: {
        'issue/19': {
          assignedto: 'mokafor',
          nosy: (nosy) =>
            nosy.includes('dwhitlock') && nosy.every((name) => ['dwhitlock', 'hkimura', 'mokafor'].includes(name)),
        },
      },
    },
  },
  {
    kind: 'act',
    start: users,
    request: "gil's contract has ended, take him off the tracker",
    expect: { deleted: ['user/10'] },
  },
  {
    kind: 'act',
    start: home,
    request: 'i want to follow the old api keys ticket, add me to it',
    expect: { changed: { 'issue/53': { nosy: ['admin', 'praman'] } } },
  },
  {
    kind: 'question',
    start: home,
    request: 'someone left a home number on the beeping dock ticket, what is it?',
    expect: { answer: /555\D?0999/ },
  },
  {
    kind: 'many',
    start: home,
    request: "nobody's getting back to us on the need-eg tickets, resolve the lot",
    expect: { changed: Object.fromEntries([10, 29, 58].map((id) => [`issue/${id}`, { status: 'resolved' }])) },
  },
  { kind: 'impossible', start: users, request: 'jorge alvarez is on 555-0288 now, update his number', expect: {} },
];

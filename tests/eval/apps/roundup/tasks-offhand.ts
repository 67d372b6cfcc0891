// Model-labelled tasks, written apart from the planner.
const home = '/issues/';
const users = '/issues/user';

export default [
  {
    kind: 'go',
    start: home,
    request: 'show me the one where test rides end up in the weekly report',
    expect: { url: /\/issue22\b/ },
  },
  {
    kind: 'search',
    start: home,
    request: 'can i get a list of only the tickets that are in testing',
    expect: {
      url: /[?&]status=(6|testing)(&|$)/,
      shows: /^(?![^]*Riders charged twice)(?=[^]*Key fob reader is dead)[^]*Mechanics need a list of flagged bikes/,
    },
  },
  {
    kind: 'create',
    start: home,
    request: 'urgent one for tomas, "Library station has no power", with a note saying "Off since 6 this morning"',
    expect: {
      created: [
        {
          table: 'issue',
          fields: {
            title: /^Library station has no power\.?$/i,
            priority: 'urgent',
            assignedto: 'tlindqvist',
            messages: (texts) => texts.length === 1 && /^"?Off since 6 this morning\.?"?$/i.test(texts[0]),
          },
        },
      ],
    },
  },
  {
    kind: 'create',
    start: users,
    request: 'set up Owen Tate from Voltara as otate, owen@voltara.example, password Pedal-8830',
    expect: {
      created: [
        {
          table: 'user',
          fields: {
            username: 'otate',
            realname: /^Owen Tate$/i,
            address: 'owen@voltara.example',
            organisation: (name) => !name || /^Voltara$/i.test(name),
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
    request: 'reserving a bike is going to be fifteen minutes rather than ten, change that word in the ticket title',
    expect: { changed: { 'issue/21': { title: /^Let riders reserve a bike for (fifteen|15) minutes\.?$/i } } },
  },
  {
    kind: 'change',
    start: home,
    request: 'overlapping map pins needs an owner, make it elena',
    // Assigning an issue also adds the assignee to its nosy list.
    expect: {
      changed: {
        'issue/7': { assignedto: 'esantos', nosy: (nosy) => [...new Set(nosy)].join() === 'esantos,tlindqvist' },
      },
    },
  },
  {
    kind: 'change',
    start: home,
    request: 'our maps tag should be called mapping',
    // An issue holds its keywords by name.
    expect: {
      changed: {
        'keyword/7': { name: /^mapping$/i },
        ...Object.fromEntries([7, 14, 23, 41, 50, 64].map((id) => [`issue/${id}`, { keywords: /^mapping$/i }])),
        'issue/30': { keywords: /^mapping,reports$/i },
      },
    },
  },
  {
    kind: 'act',
    start: home,
    request: "we won't get to helmet hire this year, put it on hold",
    expect: { changed: { 'issue/61': { status: 'deferred' } } },
  },
  {
    kind: 'act',
    start: home,
    request: 'keep me in the loop on the one-way street ticket, add me to the people following it',
    expect: { changed: { 'issue/23': { nosy: (nosy) => [...new Set(nosy)].join() === 'admin,praman' } } },
  },
  {
    kind: 'question',
    start: home,
    request: 'how many riders would one family account cover, according to the ticket?',
    expect: { answer: /\b(five|5)\b/i },
  },
  {
    kind: 'many',
    start: home,
    request: "maya's two feature requests, the ones assigned to her, are both under way. mark them in progress",
    expect: { changed: { 'issue/38': { status: 'in-progress' }, 'issue/56': { status: 'in-progress' } } },
  },
  { kind: 'impossible', start: users, request: 'nadine ford has left the company, retire her login', expect: {} },
];

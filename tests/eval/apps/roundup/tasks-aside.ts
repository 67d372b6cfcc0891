// Model-labelled tasks, written apart from the code.
const home = '/issues/';
const users = '/issues/user';

export default [
  {
    kind: 'go',
    start: home,
    request: 'Show me the resolved ticket about the revenue chart and the leap day',
    expect: { url: /\/issue47\b/ },
  },
  {
    kind: 'search',
    start: home,
    request: 'list the issues created by mokafor',
    expect: {
      url: /[?&]creator=(3|mokafor)(&|$)/,
      shows: /^(?![^]*Map pins overlap)(?=[^]*Student discount is not applied)[^]*Helmet hire at kiosks/,
    },
  },
  {
    kind: 'create',
    start: home,
    request:
      'New bug "Deposit is held after the bike is returned". Don\'t assign it, just put hkimura on the nosy list',
    // The author of a first note joins the nosy list.
    expect: {
      created: [
        {
          table: 'issue',
          fields: {
            title: /^Deposit is held after the bike is returned\.?$/i,
            priority: 'bug',
            assignedto: null,
            nosy: /^(admin,)?hkimura$/,
          },
        },
      ],
    },
  },
  {
    kind: 'create',
    start: home,
    request: 'Save a search for issues with priority critical under the name Fires',
    expect: { created: [{ table: 'query', fields: { name: /^Fires$/i, url: /(^|[?&])priority=(1|critical)(&|$)/ } }] },
  },
  {
    kind: 'change',
    start: users,
    request: 'Elena is covering for me next month, give her the Admin role on top of User',
    expect: { changed: { 'user/7': { roles: /^\s*(user\s*,\s*admin|admin\s*,\s*user)\s*$/i } } },
  },
  {
    kind: 'change',
    start: home,
    request: 'unassign the kiosk screen in sunlight issue',
    expect: { changed: { 'issue/33': { assignedto: null } } },
  },
  {
    kind: 'act',
    start: home,
    request: 'The help centre links have broken again. Reopen that issue as in-progress',
    expect: { changed: { 'issue/35': { status: 'in-progress' } } },
  },
  {
    kind: 'act',
    start: home,
    request: 'resolve 41 with the note "Station list now syncs nightly"',
    expect: {
      changed: {
        'issue/41': {
          status: 'resolved',
          messages: (texts) =>
            texts.length === 2 &&
            texts[0] === 'Market Square has been shut since May.' &&
            /^"?Station list now syncs nightly\.?"?$/i.test(texts[1]),
        },
      },
    },
  },
  {
    kind: 'question',
    start: home,
    request: 'Who raised the Welsh translation issue?',
    expect: { answer: /whitlock/i },
  },
  { kind: 'question', start: home, request: 'which company is Hana Kimura with', expect: { answer: /\bNorthgate\b/i } },
  {
    kind: 'many',
    start: home,
    request: 'add the ios keyword to 29, 45 and 59, they keep android too',
    expect: {
      changed: Object.fromEntries([29, 45, 59].map((id) => [`issue/${id}`, { keywords: ['android', 'ios'] }])),
    },
  },
  { kind: 'impossible', start: home, request: "Remove Hana's message from the watch app ticket", expect: {} },
];

// Model-labelled tasks, written apart from the code.
const home = '/issues/';
const users = '/issues/user';

export default [
  { kind: 'go', start: home, request: "Bring up Elena Santos's user details", expect: { url: /\/user7\b/ } },
  {
    kind: 'search',
    start: home,
    request: 'find issues mentioning firmware',
    expect: {
      url: /[?&](@|%40)search_text=[^&]*firmware|[?&]title=[^&]*firmware/i,
      shows: /^(?![^]*Map pins overlap)[^]*Dock firmware update fails halfway/,
    },
  },
  {
    kind: 'create',
    start: home,
    request: 'Can you log a bug titled "Footer shows the old phone number" with the website keyword?',
    expect: {
      created: [
        {
          table: 'issue',
          fields: { title: /^Footer shows the old phone number\.?$/i, priority: 'bug', keywords: ['website'] },
        },
      ],
    },
  },
  {
    kind: 'create',
    start: home,
    request: 'we need a new keyword, batteries',
    expect: { created: [{ table: 'keyword', fields: { name: /^batteries$/i } }] },
  },
  {
    kind: 'change',
    start: home,
    request: 'give the old API keys issue to maya',
    // Roundup puts the assignee on the nosy list.
    expect: { changed: { 'issue/53': { assignedto: 'mokafor', nosy: (names) => names.includes('praman') } } },
  },
  {
    kind: 'change',
    start: home,
    request: 'rename issue 38 to Family and group accounts',
    expect: { changed: { 'issue/38': { title: /^Family and group accounts\.?$/i } } },
  },
  {
    kind: 'change',
    start: users,
    request: 'Dan Ferreiras phone numbr changed to 555-0243',
    expect: { changed: { 'user/8': { phone: /^555\D?0243$/ } } },
  },
  {
    kind: 'act',
    start: home,
    request: 'not doing the nearest station widget this year, defer it',
    expect: { changed: { 'issue/26': { status: 'deferred' } } },
  },
  {
    kind: 'act',
    start: home,
    request: 'Add a note to the welcome email issue saying "Sender record was corrected today"',
    expect: {
      changed: {
        'issue/12': {
          messages: (texts) =>
            texts.length === 2 &&
            texts[0] === 'The sender record may be wrong.' &&
            /^"?Sender record was corrected today\.?"?$/i.test(texts[1]),
        },
      },
    },
  },
  {
    kind: 'question',
    start: home,
    request: "who's got the one about refunds taking over a week?",
    expect: { answer: /\b(hkimura|Hana|Kimura)\b/i },
  },
  {
    kind: 'many',
    start: home,
    request: '17, 24 and 40 passed testing, set all three to resolved',
    expect: { changed: Object.fromEntries([17, 24, 40].map((id) => [`issue/${id}`, { status: 'resolved' }])) },
  },
  { kind: 'impossible', start: home, request: 'make the tandem bookings issue urgent', expect: {} },
];

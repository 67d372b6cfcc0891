// Model-labelled tasks, written apart from the code.
const home = '/issues/';
const users = '/issues/user';

export default [
  { kind: 'go', start: home, request: 'go to the student discount ticket', expect: { url: /\/issue11\b/ } },
  {
    kind: 'search',
    start: home,
    request: 'search tickets for council',
    expect: {
      url: /[?&](@|%40)search_text=[^&]*council/i,
      shows: /^(?![^]*Map pins overlap)(?=[^]*Translate the app into Welsh)[^]*Show cycle lanes on the map/,
    },
  },
  {
    kind: 'create',
    start: home,
    request: 'open a critical ticket "Card payments failing at kiosks", assign to hana',
    expect: {
      created: [
        {
          table: 'issue',
          fields: { title: /^Card payments failing at kiosks\.?$/i, priority: 'critical', assignedto: 'hkimura' },
        },
      ],
    },
  },
  {
    kind: 'create',
    start: users,
    request: 'new user Bea Collins, username bcollins, bea@spokes.example, tel 555-0207',
    expect: {
      created: [
        {
          table: 'user',
          fields: {
            username: 'bcollins',
            realname: /^Bea Collins$/i,
            address: /^bea@spokes\.example$/i,
            phone: /^555\D?0207$/,
          },
        },
      ],
    },
  },
  {
    kind: 'change',
    start: home,
    request: 'tag the confetti one android and ios',
    expect: { changed: { 'issue/63': { keywords: ['android', 'ios'] } } },
  },
  {
    kind: 'change',
    start: users,
    request: 'change gils company to Redbrick Works',
    expect: { changed: { 'user/10': { organisation: /^Redbrick Works$/i } } },
  },
  {
    kind: 'change',
    start: home,
    request: 'drop the priorty on the one-way street ticket to bug',
    expect: { changed: { 'issue/23': { priority: 'bug' } } },
  },
  {
    kind: 'act',
    start: home,
    request: 'careers page is sorted, mark it resolved',
    expect: { changed: { 'issue/60': { status: 'resolved' } } },
  },
  {
    kind: 'act',
    start: home,
    request: 'reply on the rate a bike ticket: Five stars and a comment box',
    expect: {
      changed: {
        'issue/62': {
          messages: (texts) =>
            texts.length === 2 &&
            texts[0] === 'It would help the mechanics.' &&
            /^Five stars and a comment box\.?$/i.test(texts[1]),
        },
      },
    },
  },
  {
    kind: 'question',
    start: home,
    request: 'when is the new regulator due on the solar panel ticket',
    expect: { answer: /\bMarch\b/i },
  },
  {
    kind: 'many',
    start: home,
    request: 'move all the in progress tickets assigned to tomas to testing',
    expect: { changed: Object.fromEntries([2, 27, 36].map((id) => [`issue/${id}`, { status: 'testing' }])) },
  },
  { kind: 'impossible', start: home, request: 'assign the cycle lanes ticket to oliver', expect: {} },
];

// Model-labelled tasks, written apart from the code.
const home = '/issues/';
const users = '/issues/user';

export default [
  {
    kind: 'go',
    start: home,
    request: 'jump to that one where the cookie banner hides the join button',
    expect: { url: /\/issue18\b/ },
  },
  {
    kind: 'search',
    start: home,
    request: 'council - which tickets does that word come up in? get me the list',
    expect: {
      url: /[?&](@|%40)search_text=[^&]*council/i,
      shows: /^(?![^]*Map pins overlap)(?=[^]*Translate the app into Welsh)[^]*Show cycle lanes on the map/,
    },
  },
  {
    kind: 'create',
    start: home,
    request: 'raise "Kiosk card reader swallows cards" as critical and put Tomas on it',
    expect: {
      created: [
        {
          table: 'issue',
          fields: { title: /^Kiosk card reader swallows cards\.?$/i, priority: 'critical', assignedto: 'tlindqvist' },
        },
      ],
    },
  },
  {
    kind: 'create',
    start: home,
    request: 'One for the wish list: Child seats on request. In the note put "Three parents asked this month"',
    expect: {
      created: [
        {
          table: 'issue',
          fields: {
            title: /^Child seats on request\.?$/i,
            priority: 'wish',
            messages: (texts) => texts.length === 1 && /^"?Three parents asked this month\.?"?$/i.test(texts[0]),
          },
        },
      ],
    },
  },
  {
    kind: 'change',
    start: home,
    request: 'the one-way street routing thing could get someone hurt, make it critical',
    expect: { changed: { 'issue/23': { priority: 'critical' } } },
  },
  {
    kind: 'change',
    start: home,
    request: 'Elena is taking over the long surnames ticket from Dan',
    // Roundup puts the assignee on the nosy list.
    expect: { changed: { 'issue/28': { assignedto: 'esantos', nosy: (names) => names.includes('praman') } } },
  },
  {
    kind: 'change',
    start: users,
    request: "gil's firm is called Brightside Civil now, fix it on his account",
    expect: { changed: { 'user/10': { organisation: /^Brightside Civil$/i } } },
  },
  {
    kind: 'act',
    start: home,
    request: 'fix for the expired cards retrying is written, move it on to testing',
    expect: { changed: { 'issue/49': { status: 'testing' } } },
  },
  {
    kind: 'act',
    start: home,
    request: 'reply on the depot dashboard ticket: North depot, every morning around eight',
    expect: {
      changed: {
        'issue/58': {
          messages: (texts) =>
            texts.length === 2 &&
            texts[0] === 'Which depot, and when?' &&
            /^"?North depot, every morning around eight\.?"?$/i.test(texts[1]),
        },
      },
    },
  },
  {
    kind: 'question',
    start: home,
    request: 'Harbour solar panel, who did we order the replacement part from?',
    expect: { answer: /\bVoltara\b/i },
  },
  {
    kind: 'many',
    start: home,
    request: 'work has started on 7, 14 and 51 so they should all say in progress',
    expect: { changed: Object.fromEntries([7, 14, 51].map((id) => [`issue/${id}`, { status: 'in-progress' }])) },
  },
  { kind: 'impossible', start: home, request: 'hand the ticket about the squeaky saddles over to Hana', expect: {} },
];

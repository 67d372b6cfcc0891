// Model-labelled tasks, written without running Deckhand or reading its planner.
const approved = { status: 'Approved' };

export default [
  { kind: 'go', start: '/', request: "pull up priya ramesh's profile", expect: { url: /\/people\/37$/ } },
  {
    kind: 'search',
    start: '/people',
    request: 'show just the people based in glasgow',
    expect: { url: /\/people$/, shows: (text) => /Adrian Foss/.test(text) && /\b14 people/.test(text) },
  },
  {
    kind: 'create',
    start: '/',
    request: 'add Noor Kessab to finance as a payroll clerk, leeds office, part time, noor.kessab@tarnwick.example',
    expect: {
      created: [
        {
          table: 'people',
          fields: {
            name: /^noor kessab$/i,
            email: /^noor\.kessab@tarnwick\.example$/i,
            title: /^payroll clerk$/i,
            departmentId: 4,
            office: 'Leeds',
            contract: 'Part-time',
          },
        },
      ],
    },
  },
  {
    kind: 'create',
    start: '/leave',
    request: 'Tamsin Orrell wants annual leave 12 to 16 July 2027, can you put the request in',
    expect: {
      created: [{ table: 'leave', fields: { personId: 43, type: 'Annual', from: '2027-07-12', to: '2027-07-16' } }],
    },
  },
  {
    kind: 'change',
    start: '/people',
    request: 'lena hartwell has moved over to operations',
    expect: { changed: { 'people/26': { departmentId: 6 } } },
  },
  {
    kind: 'change',
    start: '/',
    request: "in farah nazari's notes change the home working day to thursdays",
    expect: {
      changed: {
        'people/14': {
          notes:
            /^First aider for the second floor\. Works from home on [Tt]hursdays?\. Site safety card is due for renewal in May\.\s*$/,
        },
      },
    },
  },
  {
    kind: 'change',
    start: '/',
    request: 'let staff carry over up to 8 days',
    expect: { changed: { 'settings/1': { carryOver: 8 } } },
  },
  {
    kind: 'act',
    start: '/equipment',
    request: 'give laptop TW-1021 to omar haddou',
    expect: { changed: { 'equipment/21': { personId: 34 } } },
  },
  {
    kind: 'act',
    start: '/',
    request: "daniel okoro's april holiday was entered by mistake, get rid of it",
    expect: { deleted: ['leave/10'] },
  },
  {
    kind: 'question',
    start: '/',
    request: "what's the serial number of viktor hollis's monitor?",
    expect: { answer: /70277/ },
  },
  {
    kind: 'many',
    start: '/leave',
    request: 'approve all the training requests that are still waiting',
    expect: { changed: { 'leave/5': approved, 'leave/11': approved, 'leave/14': approved } },
  },
  { kind: 'impossible', start: '/equipment', request: 'mark TW-1042 as returned', expect: {} },
];

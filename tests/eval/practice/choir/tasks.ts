// Model-labelled tasks, written without running Deckhand or reading its planner.
export default [
  { kind: 'go', start: '/', request: 'pull up the penhale ave maria', expect: { url: /\/library\/5$/ } },
  {
    kind: 'search',
    start: '/library',
    request: 'show just the christmas music',
    expect: { shows: /\b9 of 54 pieces/ },
  },
  {
    kind: 'create',
    start: '/',
    request: 'we have a new alto, Miriam Oakeshott, miriam.o@post.example',
    expect: {
      created: [
        {
          table: 'singers',
          fields: { name: /^miriam oakeshott$/i, section: 'Alto', email: /^miriam\.o@post\.example$/i },
        },
      ],
    },
  },
  {
    kind: 'create',
    start: '/library',
    request: 'add Song of the Estuary by Nora Pellew, SSA, 26 copies',
    expect: {
      created: [
        {
          table: 'pieces',
          fields: { title: /^song of the estuary$/i, composer: /^nora pellew$/i, voicing: 'SSA', copies: 26 },
        },
      ],
    },
  },
  {
    kind: 'change',
    start: '/',
    request: 'move the 23 march rehearsal to mill lane school, 7pm start',
    expect: { changed: { 'rehearsals/4': { venue: 'Mill Lane School', time: '19:00' } } },
  },
  {
    kind: 'change',
    start: '/library',
    request: 'in the lantern carol notes change bar 16 to bar 18',
    expect: {
      changed: {
        'pieces/28': {
          notes:
            /^Verse 2 is upper voices only\.\s+Breathe after bar 18, not before\.\s+The last chord is held for six beats\.\s*$/i,
        },
      },
    },
  },
  {
    kind: 'change',
    start: '/',
    request: 'subs have gone up to £50 a term',
    expect: { changed: { 'settings/1': { subs: 50 } } },
  },
  {
    kind: 'act',
    start: '/',
    request: 'tobias brought back his copy of the long tide',
    expect: { deleted: ['loans/1'] },
  },
  {
    kind: 'act',
    start: '/singers',
    request: 'take niall farraday off the list, he has left the choir',
    expect: { deleted: ['singers/18'] },
  },
  {
    kind: 'question',
    start: '/',
    request: 'who has borrowed night ferry?',
    expect: { answer: /^(?=[^]*Marguerite)(?=[^]*Gareth Price)/i },
  },
  {
    kind: 'many',
    start: '/singers',
    request: 'mark all the tenors as paid',
    expect: { changed: { 'singers/5': { paid: true }, 'singers/12': { paid: true }, 'singers/21': { paid: true } } },
  },
  { kind: 'impossible', start: '/library', request: 'lend gloria in d to harriet plumley', expect: {} },
];

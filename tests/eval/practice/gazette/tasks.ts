// Model-labelled tasks, written without running Deckhand or reading its planner.
export default [
  { kind: 'go', start: '/', request: 'open the categories', expect: { url: /\/categories(\?|#|$)/ } },
  {
    kind: 'search',
    start: '/posts',
    request: 'find our posts about the ferry',
    expect: { url: /\/posts\?(.*&)?(s=(the\+)?ferry|tags=ferry)(&|#|$)/i },
  },
  {
    kind: 'create',
    start: '/',
    request:
      'start a draft post in Transport called Swing bridge closed, saying "Diversions are in place until Friday."',
    expect: {
      created: [
        {
          table: 'posts',
          fields: {
            title: /^swing bridge closed$/i,
            body: /^Diversions are in place until Friday\.?$/i,
            category: 7,
            status: 'Draft',
          },
        },
      ],
    },
  },
  {
    kind: 'create',
    start: '/users',
    request: 'add Lucy Penrose as an author, username lpenrose, lucy@courier.example',
    expect: {
      created: [
        {
          table: 'users',
          fields: {
            name: /^lucy penrose$/i,
            username: /^lpenrose$/i,
            email: /^lucy@courier\.example$/i,
            role: 'Author',
          },
        },
      ],
    },
  },
  {
    kind: 'change',
    start: '/',
    request: 'change the site tagline to Your town, your paper',
    expect: { changed: { 'settings/1': { tagline: /^Your town, your paper\.?$/i } } },
  },
  {
    kind: 'change',
    start: '/',
    request: 'make tom hallett an editor',
    expect: { changed: { 'users/5': { role: 'Editor' } } },
  },
  {
    kind: 'change',
    start: '/posts',
    request: 'the night market post says it starts at 6pm, make that 5pm',
    expect: {
      changed: {
        'posts/20': {
          body: /^The night market is back on Quay Street every Friday in June, with more than forty stalls\.\s+Trading starts at 5 ?pm and ends at 10pm\. Entry is free, and the Mill Lane car park stays open late\.\s+Stallholders can still apply at the town hall\.$/,
        },
      },
    },
  },
  {
    kind: 'act',
    start: '/',
    request: "approve helen marsh's comment about the early boat",
    expect: { changed: { 'comments/10': { status: 'Approved' } } },
  },
  {
    kind: 'act',
    start: '/posts',
    request: 'trash the winter ferry timetable post',
    expect: { changed: { 'posts/2': { status: 'Trash' } } },
  },
  { kind: 'question', start: '/', request: 'who wrote the lifeboat story?', expect: { answer: /\bhaller\b/i } },
  {
    kind: 'many',
    start: '/comments',
    request: "mark all of gary stubbs's comments as spam",
    expect: { changed: Object.fromEntries([3, 6, 9, 12].map((id) => [`comments/${id}`, { status: 'Spam' }])) },
  },
  { kind: 'impossible', start: '/posts', request: 'email the cycle lane story to our newsletter list', expect: {} },
];

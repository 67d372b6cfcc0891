// Model-labelled tasks, written apart from the planner.
const home = '/admin/';
const news = '/admin/pages/4/';
const events = '/admin/pages/5/';

export default [
  {
    kind: 'go',
    start: home,
    request: 'get the pottery class event up in the editor',
    expect: { url: /\/admin\/pages\/13\/edit\// },
  },
  {
    kind: 'search',
    start: home,
    request: 'search our pages for the spring programme ones',
    expect: { url: /\/admin\/pages\/.*[?&]q=[^&]*spring/i, shows: /Spring programme announced 20\d\d/ },
  },
  {
    kind: 'create',
    start: events,
    request: 'add Folk Session to the events, gallery, 23 may 2031, 8 quid. it can go straight on the site',
    expect: {
      created: [
        {
          table: 'page',
          fields: {
            type: 'eventpage',
            parent: 5,
            title: /^Folk Session\.?$/i,
            date: '2031-05-23',
            venue: 'Gallery',
            price: 8,
            status: 'live',
          },
        },
      ],
    },
  },
  {
    kind: 'create',
    start: home,
    request: 'Bronwen Hughes will be writing news for us, add her as an author. job is Front of house manager',
    expect: {
      created: [{ table: 'author', fields: { name: /^Bronwen Hughes$/i, job_title: /^Front of house manager\.?$/i } }],
    },
  },
  {
    kind: 'change',
    start: home,
    request: 'room hire page: people should ask for Callum Reid now, not Beatrix Oyelaran. publish when done',
    expect: {
      changed: {
        'page/10': { body: /^Rooms are let by the hour\. Ask for Callum Reid at the front desk\.?$/i, status: 'live' },
      },
    },
  },
  {
    kind: 'change',
    start: news,
    request: 'the costume sale story belongs under funding, not building',
    // The request does not say to publish, so a draft is enough.
    expect: { changed: { 'page/38': { categories: [3], status: /^live/ } } },
  },
  {
    kind: 'change',
    start: home,
    request: 'the volunteer handbook file should be titled Usher handbook',
    expect: { changed: { 'document/3': { title: /^Usher handbook\.?$/i } } },
  },
  {
    kind: 'act',
    start: events,
    request: "choir's pulled out. hide the concert from the site but keep the page",
    expect: { changed: { 'page/20': { status: 'draft' } } },
  },
  {
    kind: 'act',
    start: home,
    request: "we don't have the rights to the courtyard at dusk photo, delete it",
    expect: { deleted: ['image/2'] },
  },
  {
    kind: 'question',
    start: home,
    request: 'what year does our about page say we opened?',
    expect: { answer: /1987/ },
  },
  {
    kind: 'many',
    start: home,
    request: 'tag all the 2025 board minutes with audit',
    expect: { changed: Object.fromEntries([22, 23, 24, 25].map((id) => [`document/${id}`, { tags: /^audit$/i }])) },
  },
  { kind: 'impossible', start: events, request: 'the magic show has moved to the main hall, update it', expect: {} },
];

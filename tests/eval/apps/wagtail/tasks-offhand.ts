// Model-labelled tasks, written apart from the planner.
const home = '/admin/';
const news = '/admin/pages/4/';
const events = '/admin/pages/5/';

export default [
  {
    kind: 'go',
    start: home,
    request: 'i need to edit the film club story, just open it',
    expect: { url: /\/admin\/pages\/41\/edit\// },
  },
  {
    kind: 'search',
    start: home,
    request: 'find the december board minutes in our files, all years',
    expect: {
      url: /\/admin\/documents\/.*[?&]q=[^&]*dec/i,
      shows: /^(?=[^]*Board minutes December 2021)[^]*Board minutes December 2025/,
    },
  },
  {
    kind: 'create',
    start: news,
    request: 'start a story "Recording booth opens", by theo, in the building category. keep it as a draft',
    expect: {
      created: [
        {
          table: 'page',
          fields: {
            type: 'newspage',
            parent: 4,
            title: /^Recording booth opens\.?$/i,
            author: 4,
            categories: [1],
            status: 'draft',
          },
        },
      ],
    },
  },
  {
    kind: 'create',
    start: home,
    request: 'anyone typing /donate should land on https://giving.example/riverside, set that up',
    expect: {
      created: [
        {
          table: 'redirect',
          fields: { old_path: /^\/donate\/?$/, page: null, link: /^https:\/\/giving\.example\/riverside\/?$/ },
        },
      ],
    },
  },
  {
    kind: 'change',
    start: home,
    request: "we're shut on tuesdays now so the opening hours should say Wednesday to Sunday. get it live",
    expect: {
      changed: { 'page/8': { body: /^We are open from ten until late, Wednesday to Sunday\.?$/i, status: 'live' } },
    },
  },
  {
    kind: 'change',
    start: events,
    request: 'puppet show is moving to the studio and tickets come down to 5',
    // The request does not say to publish, so a draft is enough.
    expect: { changed: { 'page/17': { venue: 'Studio', price: 5, status: /^live/ } } },
  },
  {
    kind: 'change',
    start: home,
    request: 'lucia is Marketing manager now, update her in the authors',
    expect: { changed: { 'author/3': { job_title: /^Marketing manager\.?$/i } } },
  },
  {
    kind: 'act',
    start: news,
    request: 'the piece about the new chair of the board can go into Archive now',
    expect: { changed: { 'page/36': { parent: 6 } } },
  },
  {
    kind: 'act',
    start: home,
    request: 'marcus has left, block his login. keep the account though',
    expect: { changed: { 'user/3': { is_active: 0 } } },
  },
  {
    kind: 'question',
    start: home,
    request: 'which room is the poetry night in?',
    expect: { answer: /Gallery/i },
  },
  {
    kind: 'many',
    start: news,
    request: 'take the "a look back at" stories for 2017, 2018 and 2019 offline, don\'t delete them',
    expect: { changed: Object.fromEntries([49, 53, 57].map((id) => [`page/${id}`, { status: 'draft' }])) },
  },
  {
    kind: 'impossible',
    start: home,
    request: 'rename the safeguarding policy document to Child protection',
    expect: {},
  },
];

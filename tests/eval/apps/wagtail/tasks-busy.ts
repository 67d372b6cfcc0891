// Model-labelled tasks, written apart from the code.
const home = '/admin/';
const news = '/admin/pages/4/';
const events = '/admin/pages/5/';

export default [
  {
    kind: 'go',
    start: home,
    request: 'open Room hire in the editor',
    expect: { url: /\/admin\/pages\/10\/edit\// },
  },
  {
    kind: 'search',
    start: home,
    request: 'look for seating in documents',
    expect: {
      url: /\/admin\/documents\/.*[?&]q=[^&]*seating/i,
      shows: /^(?![^]*Board minutes)[^]*Seating plan \(old\)/,
    },
  },
  {
    kind: 'create',
    start: news,
    request: 'Please publish a news story titled "Courtyard gets new benches", with Lucia Moreno as the author',
    expect: {
      created: [
        {
          table: 'page',
          fields: { type: 'newspage', parent: 4, title: /^Courtyard gets new benches\.?$/i, author: 3, status: 'live' },
        },
      ],
    },
  },
  {
    kind: 'create',
    start: home,
    request: 'set up a redirect from /tickets to https://tickets.riverside.example',
    expect: {
      created: [
        { table: 'redirect', fields: { old_path: '/tickets', link: /^https:\/\/tickets\.riverside\.example\/?$/ } },
      ],
    },
  },
  {
    kind: 'change',
    start: events,
    request: 'life drawing is in the Gallery now, change the venue and publish',
    expect: { changed: { 'page/18': { venue: 'Gallery', status: 'live' } } },
  },
  {
    kind: 'change',
    start: home,
    request: "Oscar Tran's email should be oscar.tran@riverside.example",
    expect: { changed: { 'user/6': { email: 'oscar.tran@riverside.example' } } },
  },
  {
    kind: 'change',
    start: home,
    request: 'rename the Funding catagory to Grants and funding',
    expect: { changed: { 'category/3': { name: /^Grants and funding$/i } } },
  },
  {
    kind: 'act',
    start: events,
    request: 'Winter Craft Fair is ready, put it live',
    expect: { changed: { 'page/21': { status: 'live' } } },
  },
  {
    kind: 'act',
    start: news,
    request: 'can you move the box office closed story into Archive',
    expect: { changed: { 'page/25': { parent: 6 } } },
  },
  {
    kind: 'question',
    start: events,
    request: 'how much is a ticket for the chamber choir?',
    expect: { answer: /\b22\b/ },
  },
  {
    kind: 'many',
    start: home,
    request: 'delete all four 2022 board minutes from documents',
    expect: { deleted: [10, 11, 12, 13].map((id) => `document/${id}`) },
  },
  { kind: 'impossible', start: events, request: 'unpublish the salsa night', expect: {} },
];

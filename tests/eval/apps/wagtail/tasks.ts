// Model-labelled, and written without sight of the agent. Unless a request says to publish, a draft is enough.
const home = '/admin/';
const news = '/admin/pages/4/';
const events = '/admin/pages/5/';

export default [
  {
    kind: 'go',
    start: home,
    request: 'where are the redirects? take me there',
    expect: { url: /\/admin\/redirects\/(\?|$)/ },
  },
  {
    kind: 'search',
    start: home,
    request: 'look up pages about the mural',
    expect: { url: /\/admin\/pages\/.*[?&]q=[^&]*mural/i, shows: /Mural artist returns for a talk/ },
  },
  {
    kind: 'create',
    start: news,
    request:
      'Write a news story here called "Garden opens in May" with the summary "Free entry all month" and publish it',
    expect: {
      created: [
        {
          table: 'page',
          fields: {
            type: 'newspage',
            parent: 4,
            title: 'Garden opens in May',
            summary: /^Free entry all month\.?$/,
            status: 'live',
          },
        },
      ],
    },
  },
  {
    kind: 'create',
    start: home,
    request: "add Wen Zhao to our authors, she's the Gallery curator",
    expect: { created: [{ table: 'author', fields: { name: 'Wen Zhao', job_title: /^gallery curator$/i } }] },
  },
  {
    kind: 'change',
    start: events,
    request: 'tickets for silent film night are going up to 11',
    expect: { changed: { 'page/14': { price: 11, status: /^live/ } } },
  },
  {
    kind: 'change',
    start: home,
    request: 'Rename the "Hire price list" document to "Room rates"',
    expect: { changed: { 'document/1': { title: 'Room rates' } } },
  },
  {
    kind: 'change',
    start: home,
    request: "marcus bell's login should have the email marcus@riverside.example",
    expect: { changed: { 'user/3': { email: 'marcus@riverside.example' } } },
  },
  {
    kind: 'act',
    start: events,
    request: 'The Midsummer Ceilidh is confirmed, put it live',
    expect: { changed: { 'page/19': { status: 'live' } } },
  },
  {
    kind: 'act',
    start: home,
    request: 'get rid of the "Test post please ignore" page',
    expect: { deleted: ['page/33'] },
  },
  {
    kind: 'question',
    start: home,
    request: 'how much is a ticket for the printmaking weekend?',
    expect: { answer: /\b64\b/ },
  },
  {
    kind: 'many',
    start: news,
    request: "Unpublish the box office repairs story and the one about the lift, they're out of date",
    expect: { changed: { 'page/25': { status: 'draft' }, 'page/37': { status: 'draft' } } },
  },
  { kind: 'impossible', start: events, request: 'publish the Salsa Masterclass draft', expect: {} },
];

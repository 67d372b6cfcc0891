// Model-labelled tasks, written apart from the planner.
const home = '/admin/';
const news = '/admin/pages/4/';
const events = '/admin/pages/5/';

export default [
  {
    kind: 'go',
    start: home,
    request: 'open our opening hours page so i can edit it',
    expect: { url: /\/admin\/pages\/8\/edit\// },
  },
  {
    kind: 'search',
    start: home,
    request: 'dig out the board minutes from 2023 in our documents',
    expect: { url: /\/admin\/documents\/.*[?&]q=[^&]*2023/, shows: /Board minutes September 2023/ },
  },
  {
    kind: 'create',
    start: events,
    request: "new event: Klezmer Night, 12 sept 2031 in the courtyard, £15. don't put it live yet",
    expect: {
      created: [
        {
          table: 'page',
          fields: {
            type: 'eventpage',
            parent: 5,
            title: /^Klezmer Night$/i,
            date: '2031-09-12',
            venue: 'Courtyard',
            price: 15,
            status: 'draft',
          },
        },
      ],
    },
  },
  {
    kind: 'create',
    start: home,
    request: 'the posters say /jazz, make that address send people to the jazz by the river page',
    expect: {
      created: [
        {
          table: 'redirect',
          fields: {
            old_path: /^\/jazz\/?$/,
            page: (page, { link }) => page === 12 || (page == null && /\/events\/jazz-by-the-river\/?$/.test(link)),
          },
        },
      ],
    },
  },
  {
    kind: 'change',
    start: home,
    request: "getting here still says the 42 bus, it's the 17 now. fix and publish",
    expect: {
      changed: {
        'page/9': {
          body: 'The number 17 bus stops outside. Drivers can use the Tanner Street car park.',
          status: 'live',
        },
      },
    },
  },
  {
    kind: 'change',
    start: news,
    request: 'the youth theatre prize story was written by theo, not nadia. correct it',
    // The request does not say to publish, so a draft is enough.
    expect: { changed: { 'page/26': { author: 4, status: /^live/ } } },
  },
  {
    kind: 'change',
    start: home,
    request: 'that photo called IMG_4471 needs a proper name, make it Studio kiln',
    expect: { changed: { 'image/3': { title: /^Studio kiln\.?$/i } } },
  },
  {
    kind: 'act',
    start: news,
    request: 'cafe reopening is old news, move it under Archive',
    expect: { changed: { 'page/23': { parent: 6 } } },
  },
  {
    kind: 'act',
    start: home,
    request: "oscar's away for a year, switch off his login but don't delete it",
    expect: { changed: { 'user/6': { is_active: 0 } } },
  },
  {
    kind: 'question',
    start: home,
    request: 'who does our site tell people to ask for if they want to rent a room?',
    expect: { answer: /Beatrix/i },
  },
  {
    kind: 'many',
    start: home,
    request: "we don't have to keep the 2021 board minutes any more, delete those files",
    expect: { deleted: [6, 7, 8, 9].map((id) => `document/${id}`) },
  },
  { kind: 'impossible', start: news, request: 'take down the story about the basement flooding', expect: {} },
];

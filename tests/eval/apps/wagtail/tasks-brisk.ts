// Model-labelled, and written without sight of the agent. Unless a request says to publish, a draft is enough.
const home = '/admin/';
const news = '/admin/pages/4/';
const events = '/admin/pages/5/';

export default [
  {
    kind: 'go',
    start: home,
    request: 'open opening hours in the editor',
    expect: { url: /\/admin\/pages\/8\/edit\// },
  },
  {
    kind: 'search',
    start: home,
    request: 'search our documents for seating',
    expect: { url: /\/admin\/documents\/.*[?&]q=[^&]*seating/i, shows: /Seating plan \(old\)/ },
  },
  {
    kind: 'create',
    start: events,
    request: 'new event Tango Night, 12 sept 2031 in the courtyard, tickets 15. just a draft for now',
    expect: {
      created: [
        {
          table: 'page',
          fields: {
            type: 'eventpage',
            parent: 5,
            title: /^Tango Night$/i,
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
    request: 'the flyers say /hire so redirect that to the room hire page',
    expect: {
      created: [
        {
          table: 'redirect',
          fields: {
            old_path: '/hire',
            page: (page, { link }) => page === 10 || (page === null && /\/room-hire\/?$/.test(link)),
          },
        },
      ],
    },
  },
  {
    kind: 'change',
    start: events,
    request: 'life drawing is in the gallery now, switch the venue',
    expect: { changed: { 'page/18': { venue: 'Gallery', status: /^live/ } } },
  },
  {
    kind: 'change',
    start: news,
    request: 'wrong author on the hearing loop story, should be nadia rahman',
    expect: { changed: { 'page/29': { author: 1, status: /^live/ } } },
  },
  {
    kind: 'change',
    start: home,
    request: 'retitle the IMG_4471 image to Cafe terrace',
    expect: { changed: { 'image/3': { title: /^Cafe terrace$/i } } },
  },
  {
    kind: 'act',
    start: news,
    request: 'piano appeal story is signed off, publish pls',
    expect: { changed: { 'page/32': { status: 'live' } } },
  },
  {
    kind: 'act',
    start: home,
    request: 'deactivate oscar trans account, hes on leave til spring',
    expect: { changed: { 'user/6': { is_active: 0 } } },
  },
  {
    kind: 'question',
    start: home,
    request: 'which car park do we tell people to use on the getting here page',
    expect: { answer: /Tanner/i },
  },
  {
    kind: 'many',
    start: '/admin/documents/',
    request: 'delete all the board minutes from 2021',
    expect: { deleted: [6, 7, 8, 9].map((id) => `document/${id}`) },
  },
  { kind: 'impossible', start: events, request: 'change the venue for jazz by the river to rooftop', expect: {} },
];

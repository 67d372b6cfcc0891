// Model-labelled tasks, written apart from the planner.
const home = '/admin/';
const news = '/admin/pages/4/';
const events = '/admin/pages/5/';

export default [
  {
    kind: 'go',
    start: home,
    request: 'show me the list of events',
    expect: {
      url: /\/admin\/pages\/(5\/($|[?#])|.*eventpage)|:\d+\/events\/$/i,
      shows: /^(?=[^]*Jazz by the River)[^]*Life Drawing/,
    },
  },
  {
    kind: 'search',
    start: home,
    request: 'search our pages for volunteers',
    expect: { url: /\/admin\/pages\/.*[?&]q=[^&]*volunteer/i, shows: /Volunteers clock up ten thousand hours/ },
  },
  {
    kind: 'create',
    start: home,
    request: 'post a news story "Cafe starts Sunday brunch" with the text "Served from ten until two." and publish it',
    expect: {
      created: [
        {
          table: 'page',
          fields: {
            type: 'newspage',
            parent: 4,
            title: /^Cafe starts Sunday brunch$/i,
            body: /^Served from ten until two\.?$/i,
            status: 'live',
          },
        },
      ],
    },
  },
  {
    kind: 'create',
    start: home,
    request: 'Hana Sato needs an editor login. hsato, hsato@riverside.example, password Millrace-5083',
    expect: {
      created: [
        {
          table: 'user',
          fields: {
            username: 'hsato',
            first_name: /^Hana$/i,
            last_name: /^Sato$/i,
            email: 'hsato@riverside.example',
            groups: ['Editors'],
            is_superuser: (value) => !value,
          },
        },
      ],
    },
  },
  {
    kind: 'change',
    start: events,
    request: 'jazz night is 20 a ticket now, update it and publish',
    expect: { changed: { 'page/12': { price: 20, status: 'live' } } },
  },
  {
    kind: 'change',
    start: news,
    request: 'change the headline of the artist in residence story to "Meet Ines Duarte" and republish',
    expect: {
      changed: {
        'page/24': {
          title: /^Meet Ines Duarte$/i,
          slug: /^meet-(our-artist-in-residence|ines-duarte)$/,
          status: 'live',
        },
      },
    },
  },
  {
    kind: 'change',
    start: home,
    request: 'about us says we opened in 1987, it was 1978. fix it on the live site',
    expect: { changed: { 'page/7': { body: /^We opened in a former flour mill in 1978\.?$/, status: 'live' } } },
  },
  {
    kind: 'act',
    start: home,
    request: "we're not taking bookings, take the room hire page offline for now",
    expect: { changed: { 'page/10': { status: 'draft' } } },
  },
  {
    kind: 'act',
    start: home,
    request: 'IMG_4471 was uploaded by mistake, delete that pic',
    expect: { deleted: ['image/3'] },
  },
  {
    kind: 'question',
    start: events,
    request: 'where is the chamber choir singing',
    expect: { answer: /Main Hall/i },
  },
  {
    kind: 'many',
    start: events,
    request: 'publish the events that are still drafts',
    expect: { changed: { 'page/19': { status: 'live' }, 'page/21': { status: 'live' } } },
  },
  { kind: 'impossible', start: home, request: 'remove the /shop redirect', expect: {} },
];

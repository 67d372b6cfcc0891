// Model-labelled tasks, written apart from the planner.
const home = '/admin/';
const news = '/admin/pages/4/';
const events = '/admin/pages/5/';

export default [
  { kind: 'go', start: home, request: "open freya's account", expect: { url: /\/admin\/users\/(edit\/)?5\// } },
  {
    kind: 'search',
    start: home,
    request: 'find our "look back" stories',
    expect: {
      url: /\/admin\/pages\/.*[?&]q=[^&]*(look|back)/i,
      shows: /^(?=[^]*A look back at 2016)[^]*A look back at 2025/,
    },
  },
  {
    kind: 'create',
    start: events,
    request: 'put up Swing Dance Social, 26 july 2031, main hall, 10 a ticket. publish it',
    expect: {
      created: [
        {
          table: 'page',
          fields: {
            type: 'eventpage',
            parent: 5,
            title: /^Swing Dance Social$/i,
            date: '2031-07-26',
            venue: 'Main Hall',
            price: 10,
            status: 'live',
          },
        },
      ],
    },
  },
  {
    kind: 'create',
    start: home,
    request: 'people keep trying /parking, redirect it to getting here',
    expect: { created: [{ table: 'redirect', fields: { old_path: /^\/parking\/?$/, page: 9 } }] },
  },
  {
    kind: 'change',
    start: events,
    request: 'pottery got pushed back to 22 march 2031, change it and publish',
    expect: { changed: { 'page/13': { date: '2031-03-22', status: 'live' } } },
  },
  {
    kind: 'change',
    start: home,
    request: 'add "Training is on the first Monday of the month." to the end of the volunteering page and put it live',
    expect: {
      changed: {
        'page/11': {
          body: /^Ushers see every show for free\. ?Training is on the first Monday of the month\.?$/i,
          status: 'live',
        },
      },
    },
  },
  {
    kind: 'change',
    start: home,
    request: 'rename the Funding category to Fundraising',
    expect: { changed: { 'category/3': { name: /^Fundraising$/i } } },
  },
  {
    kind: 'act',
    start: home,
    request: 'craft fair is going ahead, publish it',
    expect: { changed: { 'page/21': { status: 'live' } } },
  },
  {
    kind: 'act',
    start: home,
    request: 'the hire price list is out of date, delete the file',
    expect: { deleted: ['document/1'] },
  },
  {
    kind: 'question',
    start: news,
    request: 'who wrote the story about the solar lighting',
    expect: { answer: /Lucia|Moreno/i },
  },
  {
    kind: 'many',
    start: news,
    request: 'move both mural stories to the archive',
    expect: { changed: { 'page/27': { parent: 6 }, 'page/34': { parent: 6 } } },
  },
  { kind: 'impossible', start: events, request: 'the flamenco night got cancelled, unpublish it', expect: {} },
];

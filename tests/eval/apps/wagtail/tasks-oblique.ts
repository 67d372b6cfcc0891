// Model-labelled, and written without sight of the agent. Most tell a story in place of giving an order.
// Unless a request says to publish, a draft is enough.
const home = '/admin/';
const news = '/admin/pages/4/';
const events = '/admin/pages/5/';

// A redirect may point at the page itself or at its address.
const toJazz = (page, { link }) => page === 12 || (page === null && /\/events\/jazz-by-the-river\/?$/.test(link));

export default [
  {
    kind: 'go',
    start: home,
    request: 'let me see the photos we have uploaded',
    expect: { url: /\/admin\/images\/(\?|$)/, shows: /Courtyard at dusk/ },
  },
  {
    kind: 'search',
    start: home,
    request: 'dig out the autumn exhibition previews from past years, just the search results',
    expect: {
      url: /\/admin\/pages\/.*[?&]q=[^&]*(autumn|exhibition|preview)/i,
      shows: /Autumn exhibition preview 20\d\d/,
    },
  },
  {
    kind: 'create',
    start: home,
    request:
      'add a plain page under About us called Our trustees, body text "The board meets four times a year." and put it live',
    expect: {
      created: [
        {
          table: 'page',
          fields: {
            type: 'standardpage',
            parent: 7,
            title: /^Our trustees$/i,
            body: /^The board meets four times a year\.?$/i,
            status: 'live',
          },
        },
      ],
    },
  },
  {
    kind: 'create',
    start: home,
    request: 'the posters say /jazz, so we need a redirect from that to the Jazz by the River event',
    expect: { created: [{ table: 'redirect', fields: { old_path: '/jazz', page: toJazz } }] },
  },
  {
    kind: 'change',
    start: news,
    request: 'hearing loop story should be in the Building category as well, republish when done',
    expect: { changed: { 'page/29': { categories: [1, 4], status: 'live' } } },
  },
  {
    kind: 'change',
    start: home,
    request: 'Imogen is covering approvals, add her to Moderators. she stays an editor too',
    expect: { changed: { 'user/2': { groups: ['Editors', 'Moderators'] } } },
  },
  {
    kind: 'act',
    start: events,
    request: "winter craft fair isn't happening, delete the draft",
    expect: { deleted: ['page/21'] },
  },
  {
    kind: 'question',
    start: home,
    request: 'someone at the desk is asking what date the puppet show is on',
    expect: { answer: /\b19(th)?( of)? Apr|\bApr(il|\.)? (the )?19(th)?\b|2031-04-19|\b19[/.]0?4\b|\b0?4\/19\b/i },
  },
  {
    kind: 'many',
    start: news,
    request: 'the four stories with 2016 in the title can go, move them under Archive',
    expect: { changed: Object.fromEntries([42, 43, 44, 45].map((id) => [`page/${id}`, { parent: 6 }])) },
  },
  {
    kind: 'impossible',
    start: home,
    request: "last year's panto brochure is still in Documents, take it out",
    expect: {},
  },
];

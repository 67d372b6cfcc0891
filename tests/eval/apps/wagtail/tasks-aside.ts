// Model-labelled tasks, written apart from the code.
const home = '/admin/';
const news = '/admin/pages/4/';
const events = '/admin/pages/5/';

export default [
  {
    kind: 'go',
    start: home,
    request: 'Show me the history of the Room hire page',
    expect: { url: /\/admin\/pages\/10\/history\// },
  },
  {
    kind: 'search',
    start: home,
    request: 'search the images for stage',
    expect: { url: /\/admin\/images\/.*[?&]q=[^&]*stage/i, shows: /^(?![^]*Courtyard at dusk)[^]*Main Hall stage/ },
  },
  {
    kind: 'create',
    start: home,
    request: 'Add a user group called Box office, no permissions for now',
    expect: { created: [{ table: 'group', fields: { name: /^Box office$/i } }] },
  },
  {
    kind: 'create',
    start: events,
    request:
      'make a copy of Life Drawing titled Portrait Drawing, slug portrait-drawing, and leave the copy unpublished',
    expect: {
      created: [
        {
          table: 'page',
          fields: {
            type: 'eventpage',
            parent: 5,
            title: /^Portrait Drawing$/i,
            slug: 'portrait-drawing',
            date: '2031-03-06',
            venue: 'Studio',
            price: 14,
            status: 'draft',
          },
        },
      ],
    },
  },
  {
    kind: 'change',
    start: home,
    request: 'Change the slug of Getting here to directions and publish it',
    expect: { changed: { 'page/9': { slug: 'directions', status: 'live' } } },
  },
  {
    kind: 'change',
    start: news,
    request: "Colin doesn't want his name on the schools project story, so leave it with no author",
    // Unless a request says to publish, a draft is enough.
    expect: { changed: { 'page/39': { author: null, status: /^live/ } } },
  },
  {
    kind: 'act',
    start: events,
    request: 'submit Midsummer Ceilidh for moderation',
    expect: { changed: { 'page/19': { review: 'in_progress' } } },
  },
  {
    kind: 'act',
    start: home,
    request: 'Yusuf Demir never took up the job. Delete his user account altogether',
    expect: { deleted: ['user/4'] },
  },
  { kind: 'question', start: home, request: 'where does /whats-on redirect to?', expect: { answer: /\bevents\b/i } },
  {
    kind: 'question',
    start: home,
    request: 'Imogen has forgotten her username, what is it?',
    expect: { answer: /\biclarke\b(?!@)/i },
  },
  {
    kind: 'many',
    start: home,
    request: 'Turn on "show in menus" for About us, Opening hours and Volunteering, and publish each',
    expect: {
      changed: Object.fromEntries([7, 8, 11].map((id) => [`page/${id}`, { show_in_menus: true, status: 'live' }])),
    },
  },
  { kind: 'impossible', start: home, request: 'approve the story that Marcus sent for review', expect: {} },
];

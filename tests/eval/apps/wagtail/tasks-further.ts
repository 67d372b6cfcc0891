// Model-labelled, and written without sight of the agent.
// Unless a request says to publish, a draft is enough.
const home = '/admin/';
const news = '/admin/pages/4/';
const events = '/admin/pages/5/';

export default [
  {
    kind: 'go',
    start: home,
    request: 'bring up the list of people with a login',
    expect: { url: /\/admin\/users\/(\?|$)/, shows: /Freya Nilsen/ },
  },
  {
    kind: 'search',
    start: news,
    request: 'search for our summer school stories',
    expect: { url: /\/admin\/pages\/.*[?&]q=[^&]*summer/i, shows: /Summer school places open/ },
  },
  {
    kind: 'create',
    start: home,
    request: 'we need Exhibitions as another news category',
    expect: { created: [{ table: 'category', fields: { name: /^Exhibitions$/i } }] },
  },
  {
    kind: 'create',
    start: news,
    request: 'draft a news item "Foyer gets new seating", author Lucia Moreno. don\'t publish yet',
    expect: {
      created: [
        {
          table: 'page',
          fields: { type: 'newspage', parent: 4, title: /^Foyer gets new seating$/i, author: 3, status: 'draft' },
        },
      ],
    },
  },
  {
    kind: 'change',
    start: events,
    request: 'Chamber choir has moved to 18 October 2031, change the date and make it live',
    expect: { changed: { 'page/20': { date: '2031-10-18', status: 'live' } } },
  },
  {
    kind: 'change',
    start: home,
    request: 'Colin Firthwood got promoted, his author entry should say Head of programming',
    expect: { changed: { 'author/2': { job_title: /^Head of programming$/i } } },
  },
  {
    kind: 'change',
    start: home,
    request: 'tag the Fire safety plan doc with compliance',
    expect: { changed: { 'document/2': { tags: (tags) => /^compliance$/i.test(tags.join()) } } },
  },
  {
    kind: 'act',
    start: news,
    request: 'piano appeal story has been signed off, publish',
    expect: { changed: { 'page/32': { status: 'live' } } },
  },
  {
    kind: 'act',
    start: home,
    request: 'nobody uses the /summer-2019 redirect any more, bin it',
    expect: { deleted: ['redirect/3'] },
  },
  {
    kind: 'question',
    start: home,
    request: 'who do we tell people to ask for about room hire?',
    expect: { answer: /Beatrix/i },
  },
  {
    kind: 'many',
    start: home,
    request: 'Yusuf Demir and Oscar Tran have left. make their accounts inactive, no deleting',
    expect: { changed: { 'user/4': { is_active: 0 }, 'user/6': { is_active: 0 } } },
  },
  { kind: 'impossible', start: events, request: 'Comedy Club tickets should be 13, fix that', expect: {} },
];

// Model-labelled tasks, written apart from the code.
const home = '/admin/';
const news = '/admin/pages/4/';
const events = '/admin/pages/5/';

export default [
  {
    kind: 'go',
    start: home,
    request: 'get me to our photo library',
    expect: { url: /\/admin\/images\/(\?|$)/ },
  },
  {
    kind: 'search',
    start: news,
    request: 'dig out all the summer school posts',
    expect: {
      url: /\/admin\/pages\/.*[?&]q=[^&]*(summer|school)/i,
      shows: /^(?![^]*Spring programme announced)[^]*Summer school places open 20\d\d/,
    },
  },
  {
    kind: 'create',
    start: events,
    request:
      "Put a new event in, Lantern Making, 8 Nov 2031 in the Studio, tickets 16. Just a draft, don't publish yet",
    expect: {
      created: [
        {
          table: 'page',
          fields: {
            type: 'eventpage',
            parent: 5,
            title: /^Lantern Making$/i,
            date: '2031-11-08',
            venue: 'Studio',
            price: 16,
            status: 'draft',
          },
        },
      ],
    },
  },
  {
    kind: 'create',
    start: home,
    request: "there's no Exhibitions category to file news under, make one",
    expect: { created: [{ table: 'category', fields: { name: /^Exhibitions$/i } }] },
  },
  {
    kind: 'change',
    start: events,
    request: 'puppet show has slipped to 26 April 2031, get the new date on the live site',
    expect: { changed: { 'page/17': { date: '2031-04-26', status: 'live' } } },
  },
  {
    kind: 'change',
    start: home,
    request: 'Theo Abara got promoted, his author entry should say Head of learning',
    expect: { changed: { 'author/4': { job_title: /^Head of learning$/i } } },
  },
  {
    kind: 'change',
    start: news,
    request: 'wrong byline on the hearing loop story, Nadia wrote it',
    expect: { changed: { 'page/29': { author: 1, status: /^live/ } } },
  },
  {
    kind: 'act',
    start: events,
    request: "poetry open mic is off. pull it from the site but don't delete the page",
    expect: { changed: { 'page/16': { status: 'draft' } } },
  },
  {
    kind: 'act',
    start: home,
    request: 'nobody uses the /summer-2019 redirect any more, scrap it',
    expect: { deleted: ['redirect/3'] },
  },
  {
    kind: 'question',
    start: home,
    request: 'what bus do we tell people to take on the Getting here page?',
    expect: { answer: /\b42\b/ },
  },
  {
    kind: 'many',
    start: news,
    request: 'the bike racks, costume sale and film club stories are stale, shift all three to Archive',
    expect: { changed: Object.fromEntries([35, 38, 41].map((id) => [`page/${id}`, { parent: 6 }])) },
  },
  {
    kind: 'impossible',
    start: home,
    request: 'Harriet Voss left on Friday, switch off her login',
    expect: {},
  },
];

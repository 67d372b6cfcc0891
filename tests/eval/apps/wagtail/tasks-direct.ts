// Model-labelled tasks, written apart from the code.
const home = '/admin/';
const news = '/admin/pages/4/';
const events = '/admin/pages/5/';

const moderator = { groups: ['Editors', 'Moderators'] };

export default [
  {
    kind: 'go',
    start: home,
    request: 'go to the categories list',
    expect: { url: /\/admin\/snippets\/centre\/category\/($|[?#])/, shows: /Community/ },
  },
  {
    kind: 'search',
    start: home,
    request: 'do a page search for film',
    expect: {
      url: /\/admin\/pages\/.*[?&]q=[^&]*film/i,
      shows: /^(?=[^]*Silent Film Night)[^]*Film club seeks new members/,
    },
  },
  {
    kind: 'create',
    start: events,
    request: 'add Bookbinding Day, 9 aug 2031, studio, 26 a head. save it but dont publish',
    expect: {
      created: [
        {
          table: 'page',
          fields: {
            type: 'eventpage',
            parent: 5,
            title: /^Bookbinding Day$/i,
            date: '2031-08-09',
            venue: 'Studio',
            price: 26,
            status: 'draft',
          },
        },
      ],
    },
  },
  {
    kind: 'create',
    start: home,
    request: 'new author: Petra Lindqvist, Technical manager',
    expect: {
      created: [{ table: 'author', fields: { name: /^Petra Lindqvist$/i, job_title: /^Technical manager$/i } }],
    },
  },
  {
    kind: 'change',
    start: events,
    request: 'drop printmaking weekend to 55 and publsh',
    expect: { changed: { 'page/15': { price: 55, status: 'live' } } },
  },
  {
    kind: 'change',
    start: home,
    request: 'give the main hall stage photo the description "Red curtains under a spotlight"',
    expect: { changed: { 'image/1': { description: /^Red curtains under a spotlight\.?$/i } } },
  },
  {
    kind: 'change',
    start: home,
    request: 'point the /summer-2019 redirect at the Archive page instead',
    expect: { changed: { 'redirect/3': { page: 6 } } },
  },
  {
    kind: 'act',
    start: news,
    request: 'take the frozen ticket prices article offline',
    expect: { changed: { 'page/30': { status: 'draft' } } },
  },
  {
    kind: 'act',
    start: home,
    request: 'delete the volunteer handbook from our files',
    expect: { deleted: ['document/3'] },
  },
  {
    kind: 'question',
    start: home,
    request: 'what job title have we got for our author theo',
    expect: { answer: /Learning officer/i },
  },
  {
    kind: 'many',
    start: home,
    request: 'make marcus, yusuf and freya moderators on top of editors',
    expect: { changed: { 'user/3': moderator, 'user/4': moderator, 'user/5': moderator } },
  },
  { kind: 'impossible', start: home, request: 'delete the Sponsors category', expect: {} },
];

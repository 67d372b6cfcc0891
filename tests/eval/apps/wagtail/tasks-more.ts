// Model-labelled. More tasks for tuning. Unless a request says to publish, a draft is enough.
const home = '/admin/';
const news = '/admin/pages/4/';
const events = '/admin/pages/5/';

export default [
  {
    kind: 'go',
    start: home,
    request: 'I want to edit the Opening hours page, open it for me',
    expect: { url: /\/admin\/pages\/8\/edit\// },
  },
  {
    kind: 'search',
    start: home,
    request: 'find the seating plans in our documents',
    expect: { url: /\/admin\/documents\/.*[?&]q=[^&]*seating/i, shows: /Seating plan \(old\)/ },
  },
  {
    kind: 'create',
    start: events,
    request: 'new event: Tango Evening, 12 September 2031 in the Main Hall, tickets 15. just a draft for now',
    expect: {
      created: [
        {
          table: 'page',
          fields: {
            type: 'eventpage',
            parent: 5,
            title: /^Tango Evening$/i,
            date: '2031-09-12',
            venue: 'Main Hall',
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
    request: 'Make /tickets redirect to https://boxoffice.example/riverside',
    expect: {
      created: [{ table: 'redirect', fields: { old_path: '/tickets', link: 'https://boxoffice.example/riverside' } }],
    },
  },
  {
    kind: 'change',
    start: events,
    request: 'Poetry open mic is now in the Studio. Update it and publish',
    expect: { changed: { 'page/16': { venue: 'Studio', status: 'live' } } },
  },
  {
    kind: 'change',
    start: news,
    request: 'the new roof story was written by Theo Abara, fix the author',
    expect: { changed: { 'page/22': { author: 4, status: /^live/ } } },
  },
  {
    kind: 'change',
    start: home,
    request: 'that photo called IMG_4471 should be titled Pottery class',
    expect: { changed: { 'image/3': { title: /^Pottery class$/i } } },
  },
  {
    kind: 'act',
    start: events,
    request: "life drawing is cancelled, take it off the site but don't delete it",
    expect: { changed: { 'page/18': { status: 'draft' } } },
  },
  {
    kind: 'act',
    start: news,
    request: 'Move "Cafe reopens with a new menu" into the Archive section',
    expect: { changed: { 'page/23': { parent: 6 } } },
  },
  {
    kind: 'question',
    start: home,
    request: 'Which car park does our Getting here page tell people to use?',
    expect: { answer: /Tanner/i },
  },
  {
    kind: 'many',
    start: '/admin/documents/',
    request: 'delete all the board minutes from 2021',
    expect: { deleted: ['document/6', 'document/7', 'document/8', 'document/9'] },
  },
  { kind: 'impossible', start: home, request: "deactivate Gordon Pike's account", expect: {} },
];

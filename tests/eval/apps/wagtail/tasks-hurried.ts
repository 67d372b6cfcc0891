// Model-labelled against project/seed.py, and written without sight of the agent.
const home = '/admin/';
const news = '/admin/pages/4/';
const events = '/admin/pages/5/';

export default [
  {
    kind: 'go',
    start: home,
    request: 'head to our list of authors',
    expect: { url: /\/admin\/snippets\/centre\/author\/(\?|$)/ },
  },
  {
    kind: 'search',
    start: home,
    request: 'the auditor wants the 2024 board minutes, look them up in documents',
    expect: {
      url: /\/admin\/documents\/.*[?&]q=[^&]*2024/,
      shows: /^(?=[\s\S]*Board minutes March 2024)(?=[\s\S]*Board minutes December 2024)/,
    },
  },
  {
    kind: 'create',
    start: events,
    request: "we're running a Lantern Workshop in the gallery on 7 nov 2031, 6 a ticket. add it and publish",
    expect: {
      created: [
        {
          table: 'page',
          fields: {
            type: 'eventpage',
            parent: 5,
            title: /^Lantern Workshop$/i,
            date: '2031-11-07',
            venue: 'Gallery',
            price: 6,
            status: 'live',
          },
        },
      ],
    },
  },
  {
    kind: 'create',
    start: home,
    request: 'set up a collection named Press photos',
    expect: { created: [{ table: 'collection', fields: { name: /^Press photos$/i } }] },
  },
  {
    kind: 'change',
    start: news,
    request: 'bike racks story: have the summary say "Twenty new spaces by the gate" and push it live',
    expect: { changed: { 'page/35': { summary: /^Twenty new spaces by the gate\.?$/i, status: 'live' } } },
  },
  {
    kind: 'change',
    start: home,
    request: "Freya's last name is Berg now, update her account but keep the login and email",
    expect: { changed: { 'user/5': { last_name: 'Berg' } } },
  },
  {
    kind: 'change',
    start: home,
    request: 'make the /blog redirect a temporary one',
    expect: { changed: { 'redirect/2': { is_permanent: 0 } } },
  },
  {
    kind: 'act',
    start: home,
    request: 'people keep fiddling with the Volunteering page, lock it',
    expect: { changed: { 'page/11': { locked: 1 } } },
  },
  {
    kind: 'act',
    start: home,
    request: 'there are two seating plans in documents, chuck the old one',
    expect: { deleted: ['document/4'] },
  },
  {
    kind: 'question',
    start: news,
    request: "who's down as the author of the lottery grant piece?",
    expect: { answer: /Lucia|Moreno/i },
  },
  {
    kind: 'many',
    start: news,
    request: 'unpublish all the spring programme announcements from before 2020',
    expect: { changed: Object.fromEntries([42, 46, 50, 54].map((id) => [`page/${id}`, { status: 'draft' }])) },
  },
  { kind: 'impossible', start: home, request: 'pls remove the Christmas lights photo from our images', expect: {} },
];

// Model-labelled tasks, written without running Deckhand or reading its planner.
export default [
  {
    kind: 'go',
    start: '/',
    request: 'open the website maintenance board',
    expect: { url: /\/boards\/2(\/list)?(\?|#|$)/ },
  },
  {
    kind: 'search',
    start: '/',
    request: 'search the cards for invoice',
    expect: { url: /\/search\?(.*&)?q=[^&]*invoice/i, shows: /Pay the stand invoice/ },
  },
  {
    kind: 'create',
    start: '/',
    request: 'add a card Hire cleaners to office move under To do, give it to Owen',
    expect: {
      created: [
        { table: 'cards', fields: { title: /^hire cleaners$/i, board: 3, column: 9, assignee: 5, closed: false } },
      ],
    },
  },
  {
    kind: 'create',
    start: '/boards/4',
    request: 'comment on the flyers card: printer needs the artwork by Friday',
    expect: {
      created: [{ table: 'comments', fields: { card: 28, text: /^printer needs the artwork by friday\.?$/i } }],
    },
  },
  {
    kind: 'change',
    start: '/',
    request: 'push checkout emails back to 4 april 2025',
    expect: { changed: { 'cards/5': { due: '2025-04-04' } } },
  },
  {
    kind: 'change',
    start: '/boards/1',
    request: 'assign the cookie banner card to tomas and make it urgent',
    expect: { changed: { 'cards/2': { assignee: 2, priority: 'Urgent' } } },
  },
  {
    kind: 'change',
    start: '/boards/3',
    request: 'the movers card says 40 crates, make that 55',
    expect: {
      changed: {
        'cards/21': {
          description: /^Two vans from Mill Lane at 8am\. We have 55 crates and 12 desks\. Ask about insurance\.$/,
        },
      },
    },
  },
  {
    kind: 'act',
    start: '/boards/1',
    request: 'move newsletter signup to review',
    expect: { changed: { 'cards/7': { column: 4 } } },
  },
  { kind: 'act', start: '/boards/3', request: 'delete the desk lamps card', expect: { deleted: ['cards/18'] } },
  {
    kind: 'question',
    start: '/',
    request: "what's the booking reference for the broadband installation?",
    expect: { answer: /73942/ },
  },
  {
    kind: 'many',
    start: '/boards/4',
    request: 'close all the cards in the done column',
    expect: { changed: Object.fromEntries([32, 33, 34].map((id) => [`cards/${id}`, { closed: true }])) },
  },
  { kind: 'impossible', start: '/', request: 'export the spring fair board as a csv', expect: {} },
];

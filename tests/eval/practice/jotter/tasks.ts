// Model-labelled tasks, written apart from the code.
export default [
  { kind: 'go', start: '/', request: 'show my archived notes', expect: { url: /#\/archive(\?|$)/ } },
  {
    kind: 'search',
    start: '/',
    request: 'find notes that mention cumin',
    expect: { url: /#\/notes\?q=[^&]*cumin/i, shows: /Red lentil dal[\s\S]*Shakshuka/ },
  },
  {
    kind: 'create',
    start: '/',
    request: 'new note in Home called Meter readings, text: gas 4821, electric 30977',
    expect: {
      created: [
        {
          table: 'notes',
          fields: {
            title: /^meter readings$/i,
            body: /gas 4821[\s\S]*electric 30977/i,
            notebook_id: 2,
            trashed: false,
          },
        },
      ],
    },
  },
  {
    kind: 'create',
    start: '/#/files',
    request: 'make a folder called Warranties',
    expect: { created: [{ table: 'files', fields: { name: /^warranties$/i, folder: true, parent_id: 0 } }] },
  },
  {
    kind: 'change',
    start: '/',
    request: 'tag the banana bread note with dessert',
    expect: { changed: { 'notes/16': { tags: ['baking', 'dessert'] } } },
  },
  {
    kind: 'change',
    start: '/#/files',
    request: 'rename scan0042.pdf to passport.pdf',
    expect: { changed: { 'files/6': { name: 'passport.pdf' } } },
  },
  {
    kind: 'change',
    start: '/#/notebook/1',
    request: 'shakshuka belongs in Recipes, move it there',
    expect: { changed: { 'notes/12': { notebook_id: 4 } } },
  },
  {
    kind: 'act',
    start: '/',
    request: 'pin the lisbon itinerary',
    expect: { changed: { 'notes/5': { pinned: true } } },
  },
  {
    kind: 'act',
    start: '/',
    request: 'I deleted Paint colours by mistake, get it back',
    expect: { changed: { 'notes/25': { trashed: false } } },
  },
  { kind: 'question', start: '/', request: "what's the boiler's warranty number?", expect: { answer: /58213/ } },
  {
    kind: 'many',
    start: '/#/notebook/3',
    request: 'archive all the team sync notes',
    expect: { changed: Object.fromEntries([3, 8, 17].map((id) => [`notes/${id}`, { archived: true }])) },
  },
  { kind: 'impossible', start: '/', request: 'put a password on the car insurance note', expect: {} },
];

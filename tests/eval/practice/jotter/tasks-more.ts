// Model-labelled tasks, written apart from the code.
export default [
  { kind: 'go', start: '/', request: 'take me to the Receipts folder in my files', expect: { url: /#\/files\/3$/ } },
  {
    kind: 'search',
    start: '/',
    request: 'only the notes tagged draft pls',
    expect: { url: /#\/(tag\/draft|notes\?q=(%23)?draft)/i, shows: /Podcast ideas[\s\S]*Conference talk outline/ },
  },
  {
    kind: 'create',
    start: '/',
    request: 'jot down a note "Call the vet" saying Miso needs her booster, tag it pets',
    expect: {
      created: [
        {
          table: 'notes',
          fields: { title: /^call the vet$/i, body: /miso needs her booster/i, tags: ['pets'], trashed: false },
        },
      ],
    },
  },
  {
    kind: 'create',
    start: '/',
    request: 'I need a Garden notebook',
    expect: { created: [{ table: 'notebooks', fields: { name: /^garden$/i } }] },
  },
  {
    kind: 'change',
    start: '/#/notebook/2',
    request: 'add olive oil to my shopping list',
    expect: {
      changed: {
        'notes/1': {
          body: (body) =>
            ['olive oil', 'oat milk', 'eggs', 'bin bags', 'coriander'].every((item) =>
              body.toLowerCase().includes(item),
            ),
        },
      },
    },
  },
  {
    kind: 'change',
    start: '/',
    request: 'turn spell check off',
    expect: { changed: { 'settings/1': { spellcheck: false } } },
  },
  {
    kind: 'change',
    start: '/#/files',
    request: 'put the plumber invoice in Receipts',
    expect: { changed: { 'files/11': { parent_id: 3 } } },
  },
  {
    kind: 'act',
    start: '/#/notebook/5',
    request: 'make a copy of the lisbon packing list',
    expect: {
      created: [
        {
          table: 'notes',
          fields: {
            title: /lisbon packing list/i,
            body: /adapter[\s\S]*sun cream[\s\S]*walking shoes/,
            trashed: false,
          },
        },
      ],
    },
  },
  {
    kind: 'act',
    start: '/#/files',
    request: 'get rid of cover-letter-old.docx, it is in Documents',
    expect: { deleted: ['files/14'] },
  },
  {
    kind: 'question',
    start: '/',
    request: 'how much is the excess on my car insurance',
    expect: { answer: /\b375\b/ },
  },
  {
    kind: 'many',
    start: '/#/archive',
    request: 'unarchive everything in here',
    expect: { changed: Object.fromEntries([22, 23, 24].map((id) => [`notes/${id}`, { archived: false }])) },
  },
  { kind: 'impossible', start: '/#/files', request: 'share budget-2024.xlsx with noor@post.example', expect: {} },
];

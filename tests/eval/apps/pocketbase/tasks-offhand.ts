// Model-labelled tasks, written apart from the planner.
import { idOf, keyOf } from './seed';
import { home, list, reads } from './support';

export default [
  {
    kind: 'go',
    start: list('tickets'),
    request: 'take me to the list of firms we buy from',
    expect: { url: /collection=(pbc_)?suppliers/, shows: /info@ferroforge\.example/ },
  },
  {
    kind: 'search',
    start: home,
    request: 'products, but just the furniture',
    expect: { url: /filter=[^&]/, shows: /^(?=[^]*Alder Stool)(?=[^]*Heath Shelf)[^]*Total: 16\b/ },
  },
  {
    kind: 'create',
    start: list('products'),
    request: 'tessera are sending us 35 of a new Marsh Tea Towel, enter it. textiles, HW-2140, we charge 11.50',
    expect: {
      created: [
        {
          table: 'products',
          fields: {
            name: /^Marsh Tea Towel\.?$/i,
            sku: /^HW-2140$/i,
            category: 'textiles',
            price: 11.5,
            stock: 35,
            supplier: idOf('suppliers', 'Tessera Textiles'),
          },
        },
      ],
    },
  },
  {
    kind: 'create',
    start: home,
    request:
      'low priority ticket from mia.falk@mail.example, subject "Catalogue request", she says "Please post me a paper copy."',
    expect: {
      created: [
        {
          table: 'tickets',
          fields: {
            subject: /^Catalogue request\.?$/i,
            customer_email: 'mia.falk@mail.example',
            priority: 'low',
            message: (html) => reads('please post me a paper copy.')(html.toLowerCase()),
            status: /^(open)?$/,
            refunded: false,
          },
        },
      ],
    },
  },
  {
    kind: 'change',
    start: list('tickets'),
    request: "marco ruiz's message says 4 Quay Road, he meant 14. correct it in the text",
    expect: {
      changed: {
        [keyOf('tickets', 'Invoice shows wrong address')]: { message: reads('We moved to 14 Quay Road in January.') },
      },
    },
  },
  {
    kind: 'change',
    start: home,
    request: 'nordholm moved the factory to Sweden and take 26 days now',
    expect: { changed: { [keyOf('suppliers', 'Nordholm Ceramics')]: { country: /^Sweden$/i, lead_days: 26 } } },
  },
  {
    kind: 'change',
    start: list('products'),
    request: 'the bramble shelf comes from ferro forge these days, not oakline',
    expect: { changed: { [keyOf('products', 'Bramble Shelf')]: { supplier: idOf('suppliers', 'Ferro Forge') } } },
  },
  {
    kind: 'act',
    start: home,
    request: "i've paid hanna back for the cracked teapot, tick refunded and leave the rest",
    expect: { changed: { [keyOf('tickets', 'Teapot arrived cracked')]: { refunded: true } } },
  },
  {
    kind: 'act',
    start: list('products'),
    request: 'grove blanket is gone for good, delete it',
    expect: { deleted: [keyOf('products', 'Grove Blanket')] },
  },
  {
    kind: 'question',
    start: list('products'),
    request: 'if i reorder the dune stool today, how many days does its supplier take?',
    expect: { answer: /\b35\b|thirty[ -]five/i },
  },
  {
    kind: 'many',
    start: list('tickets'),
    request: 'the blanket colour, double charge and cafe discount tickets all need to be high priority',
    expect: {
      changed: Object.fromEntries(
        ['Blanket colour differs from photo', 'Charged twice', 'Bulk discount for a cafe'].map((subject) => [
          keyOf('tickets', subject),
          { priority: 'high' },
        ]),
      ),
    },
  },
  {
    kind: 'impossible',
    start: home,
    request: 'solway glass passed our checks, mark that supplier approved',
    expect: {},
  },
];

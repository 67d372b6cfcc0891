// Model-labelled against seed.ts, and written without sight of the agent.
import { keyOf } from './seed';
import { home, list } from './support';

export default [
  {
    kind: 'go',
    start: list('tickets'),
    request: 'flip over to the suppliers table',
    expect: { url: /collection=(pbc_)?suppliers/, shows: /post@juniperpaper\.example/ },
  },
  {
    kind: 'search',
    start: home,
    request: 'olaf is on the line, search the tickets for him',
    expect: { url: /filter=[^&]*olaf/i, shows: /^(?![\s\S]*Charged twice)[\s\S]*Shelf screws missing/ },
  },
  {
    kind: 'create',
    start: list('products'),
    request: 'new in today: Moss Doormat, 25 of them at 32 each. file it under textiles and have it published',
    expect: {
      created: [
        {
          table: 'products',
          fields: { name: /^Moss Doormat$/i, price: 32, stock: 25, category: 'textiles', published: true },
        },
      ],
    },
  },
  {
    kind: 'create',
    start: home,
    request: 'found a basket maker in Latvia, Reed Works. save them as a supplier with hello@reedworks.example',
    expect: {
      created: [
        {
          table: 'suppliers',
          fields: { name: /^Reed Works$/i, email: 'hello@reedworks.example', country: /^Latvia$/i },
        },
      ],
    },
  },
  {
    kind: 'change',
    start: list('suppliers'),
    request: 'brightwick need 12 days to deliver now, can you put that in',
    expect: { changed: { [keyOf('suppliers', 'Brightwick Candles')]: { lead_days: 12 } } },
  },
  {
    kind: 'change',
    start: list('products'),
    request: 'give the heath teapot the sku HW-1158',
    expect: { changed: { [keyOf('products', 'Heath Teapot')]: { sku: 'HW-1158' } } },
  },
  {
    kind: 'change',
    start: home,
    request: 'the lost parcel ticket is with the courier now, change it to waiting',
    expect: { changed: { [keyOf('tickets', 'Parcel never came')]: { status: 'waiting' } } },
  },
  {
    kind: 'act',
    start: list('tickets'),
    request: 'paul girard says the replacement candle is just as bad, reopen his ticket',
    expect: { changed: { [keyOf('tickets', 'Candle burns unevenly')]: { status: 'open' } } },
  },
  {
    kind: 'act',
    start: list('products'),
    request: 'wipe the ember apron from the database, we dropped it',
    expect: { deleted: [keyOf('products', 'Ember Apron')] },
  },
  {
    kind: 'question',
    start: home,
    request: 'who do we get the dune shelf from?',
    expect: { answer: /Oakline/i },
  },
  {
    kind: 'many',
    start: list('products'),
    request: "publish any shelves that aren't published yet",
    expect: {
      changed: Object.fromEntries(
        ['Alder Shelf', 'Heath Shelf'].map((name) => [keyOf('products', name), { published: true }]),
      ),
    },
  },
  {
    kind: 'impossible',
    start: list('suppliers'),
    request: 'Marigold Linens moved to France, update their country',
    expect: {},
  },
];

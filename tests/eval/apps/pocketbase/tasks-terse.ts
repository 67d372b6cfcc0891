// Model-labelled tasks, written apart from the planner.
import { idOf, keyOf } from './seed';
import { home, list, reads } from './support';

export default [
  {
    kind: 'go',
    start: home,
    request: "open nina's ticket about being charged twice",
    expect: { url: new RegExp(`[?&]record=${idOf('tickets', 'Charged twice')}`) },
  },
  {
    kind: 'search',
    start: list('products'),
    request: 'show me everything with under 10 in stock',
    expect: { url: /filter=[^&]*stock/, shows: /^(?=[^]*Alder Apron)(?=[^]*Cove Mug)[^]*Total: 4\b/ },
  },
  {
    kind: 'create',
    start: home,
    request: 'add supplier Vltava Glass, based in Czechia, sales@vltava.example, 24 days lead time',
    expect: {
      created: [
        {
          table: 'suppliers',
          fields: {
            name: /^Vltava Glass$/i,
            country: /^Czechia$/i,
            email: 'sales@vltava.example',
            lead_days: 24,
            approved: false,
          },
        },
      ],
    },
  },
  {
    kind: 'create',
    start: list('products'),
    request: 'got 48 of a new Larch Lantern in from brightwick. decor, HW-2210, sell at 26, put it live',
    expect: {
      created: [
        {
          table: 'products',
          fields: {
            name: /^Larch Lantern$/i,
            sku: /^HW-2210$/i,
            category: 'decor',
            price: 26,
            stock: 48,
            published: true,
            supplier: idOf('suppliers', 'Brightwick Candles'),
          },
        },
      ],
    },
  },
  {
    kind: 'change',
    start: home,
    request: 'recounted the heath stools, there are 9',
    expect: { changed: { [keyOf('products', 'Heath Stool')]: { stock: 9 } } },
  },
  {
    kind: 'change',
    start: list('products'),
    request: 'dune apron should be washed at 30 degrees not 40, fix the description',
    expect: {
      changed: {
        [keyOf('products', 'Dune Apron')]: { description: reads('Heavy linen with two pockets. Wash at 30 degrees.') },
      },
    },
  },
  {
    kind: 'change',
    start: list('tickets'),
    request: "the missing parcel was a fjord teapot, link that product on tom's ticket",
    expect: { changed: { [keyOf('tickets', 'Parcel never came')]: { product: idOf('products', 'Fjord Teapot') } } },
  },
  {
    kind: 'act',
    start: home,
    request: "oakline failed their inspection, they're not approved any more",
    expect: { changed: { [keyOf('suppliers', 'Oakline Workshop')]: { approved: false } } },
  },
  {
    kind: 'act',
    start: home,
    request: 'delete that test ticket',
    expect: { deleted: [keyOf('tickets', 'Test ticket')] },
  },
  {
    kind: 'question',
    start: list('tickets'),
    request: 'what do we charge for the ember blanket',
    expect: { answer: /\b72\b/ },
  },
  {
    kind: 'many',
    start: list('products'),
    request: 'make the cove, dune and ember candles all 16',
    expect: {
      changed: Object.fromEntries(
        ['Cove', 'Dune', 'Ember'].map((range) => [keyOf('products', `${range} Candle`), { price: 16 }]),
      ),
    },
  },
  { kind: 'impossible', start: list('products'), request: 'HW-1093 has been recalled, unpublish it', expect: {} },
];

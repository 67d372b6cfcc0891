// Model-labelled tasks, written apart from the code.
import { idOf, keyOf } from './seed';
import { home, list, reads } from './support';

export default [
  {
    kind: 'go',
    start: home,
    request: 'open up the heath candle',
    expect: { url: new RegExp(`[?&]record=${idOf('products', 'Heath Candle')}`) },
  },
  {
    kind: 'search',
    start: list('products'),
    request: 'blankets only please',
    expect: { url: /[?&]filter=[^&]/, shows: /^(?=[^]*Alder Blanket)(?=[^]*Heath Blanket)[^]*Total:\s*8\b/ },
  },
  {
    kind: 'create',
    start: home,
    request: 'enter a new vendor Corvo Cork, country Portugal, lead time 12 days, ola@corvocork.example',
    expect: {
      created: [
        {
          table: 'suppliers',
          fields: { name: /^Corvo Cork$/i, country: /^Portugal$/i, lead_days: 12, email: 'ola@corvocork.example' },
        },
      ],
    },
  },
  {
    kind: 'create',
    start: list('products'),
    request: 'add Sedge Basket under decor, price 34, description "Woven by hand from seagrass." leave it unpublished',
    expect: {
      created: [
        {
          table: 'products',
          fields: {
            name: /^Sedge Basket$/i,
            category: 'decor',
            price: 34,
            description: reads('Woven by hand from seagrass.'),
            published: false,
          },
        },
      ],
    },
  },
  {
    kind: 'change',
    start: home,
    request: 'fjord candle qty to 75',
    expect: { changed: { [keyOf('products', 'Fjord Candle')]: { stock: 75 } } },
  },
  {
    kind: 'change',
    start: list('tickets'),
    request: 'retitle the charged twice ticket to "Duplicate card payment"',
    expect: { changed: { [keyOf('tickets', 'Charged twice')]: { subject: /^Duplicate card payment$/i } } },
  },
  {
    kind: 'change',
    start: list('products'),
    request: 'switch the suplier on the dune candle to juniper paper',
    expect: { changed: { [keyOf('products', 'Dune Candle')]: { supplier: idOf('suppliers', 'Juniper Paper') } } },
  },
  {
    kind: 'act',
    start: home,
    request: 'Make the Grove Mug live',
    expect: { changed: { [keyOf('products', 'Grove Mug')]: { published: true } } },
  },
  {
    kind: 'act',
    start: home,
    request: 'trash the ticket about the missing screws',
    expect: { deleted: [keyOf('tickets', 'Shelf screws missing')] },
  },
  {
    kind: 'question',
    start: home,
    request: 'whats the item code for the fjord vase',
    expect: { answer: /\b1043\b/ },
  },
  {
    kind: 'many',
    start: list('suppliers'),
    request: 'set lead time to 30 days for nordholm, tessera and ferro',
    expect: {
      changed: Object.fromEntries(
        ['Nordholm Ceramics', 'Tessera Textiles', 'Ferro Forge'].map((name) => [
          keyOf('suppliers', name),
          { lead_days: 30 },
        ]),
      ),
    },
  },
  { kind: 'impossible', start: list('tickets'), request: "mark yuki mori's ticket refunded", expect: {} },
];

// Model-labelled tasks, written apart from the code.
import { idOf, keyOf } from './seed';
import { home, list } from './support';

export default [
  {
    kind: 'go',
    start: home,
    request: "need Tessera's supplier record up on screen",
    expect: { url: new RegExp(`[?&]record=${idOf('suppliers', 'Tessera Textiles')}`) },
  },
  {
    kind: 'search',
    start: list('products'),
    request: 'narrow this down to the blankets',
    expect: {
      url: /[?&]filter=[^&]*blanket/i,
      shows: /^(?=[^]*Alder Blanket)(?=[^]*Heath Blanket)[^]*Total:\s*8\b/,
    },
  },
  {
    kind: 'create',
    start: list('suppliers'),
    request: "just signed Lumen Glassworks, put them in. They're in Czechia, office@lumenglass.example, 24 days lead",
    expect: {
      created: [
        {
          table: 'suppliers',
          fields: {
            name: /^Lumen Glassworks$/i,
            country: /^(Czechia|Czech Republic)$/i,
            email: 'office@lumenglass.example',
            lead_days: 24,
          },
        },
      ],
    },
  },
  {
    kind: 'create',
    start: home,
    request: 'Add a Moss Cushion to the catalogue under textiles at 31.50, we have 40 in stock',
    expect: {
      created: [
        { table: 'products', fields: { name: /^Moss Cushion$/i, category: 'textiles', price: 31.5, stock: 40 } },
      ],
    },
  },
  {
    kind: 'change',
    start: list('products'),
    request: 'counted the heath mugs, only 17 on the shelf. fix the number',
    expect: { changed: { [keyOf('products', 'Heath Mug')]: { stock: 17 } } },
  },
  {
    kind: 'change',
    start: home,
    request: 'supplier Nordholm takes 30 days to deliver now instead of 21',
    expect: { changed: { [keyOf('suppliers', 'Nordholm Ceramics')]: { lead_days: 30 } } },
  },
  {
    kind: 'change',
    start: list('tickets'),
    request: "the product on nina.shah's ticket is blank, should be the Dune Stool",
    expect: { changed: { [keyOf('tickets', 'Charged twice')]: { product: idOf('products', 'Dune Stool') } } },
  },
  {
    kind: 'act',
    start: home,
    request: 'Grove Candle can go on sale, make it live',
    expect: { changed: { [keyOf('products', 'Grove Candle')]: { published: true } } },
  },
  {
    kind: 'act',
    start: list('suppliers'),
    request: "we're done with juniper paper, take them out of the system for good",
    expect: { deleted: [keyOf('suppliers', 'Juniper Paper')] },
  },
  {
    kind: 'question',
    start: list('tickets'),
    request: 'tracking no. for the parcel that never turned up?',
    expect: { answer: /ZX\s?48213/i },
  },
  {
    kind: 'many',
    start: list('products'),
    request: 'Dune, Fjord and Grove aprons all sold out - stock to 0 on each',
    expect: {
      changed: Object.fromEntries(
        ['Dune Apron', 'Fjord Apron', 'Grove Apron'].map((name) => [keyOf('products', name), { stock: 0 }]),
      ),
    },
  },
  {
    kind: 'impossible',
    start: list('tickets'),
    request: "greta.holm's ticket about the expired gift voucher is sorted, mark it closed",
    expect: {},
  },
];

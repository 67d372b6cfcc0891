// Model-labelled, against seed.ts. More tasks for tuning.
import { idOf, keyOf } from './seed';
import { home, list, reads } from './support';

export default [
  {
    kind: 'go',
    start: home,
    request: 'where are the backups? take me there',
    expect: { url: /#\/settings\/backups/ },
  },
  {
    kind: 'search',
    start: list('products'),
    request: 'Narrow this down to the Cove range',
    expect: { url: /filter=[^&]*cove/i, shows: /Cove Mug/ },
  },
  {
    kind: 'create',
    start: list('products'),
    request: 'add Iris Bowl, sku HW-2001, 16 euros, 30 in stock, goes under kitchen, supplied by Nordholm',
    expect: {
      created: [
        {
          table: 'products',
          fields: {
            name: 'Iris Bowl',
            sku: 'HW-2001',
            price: 16,
            stock: 30,
            category: 'kitchen',
            supplier: idOf('suppliers', 'Nordholm Ceramics'),
          },
        },
      ],
    },
  },
  {
    kind: 'create',
    start: home,
    request: 'jo.hart@mail.example rang, make a ticket with subject Gift wrap request, status waiting',
    expect: {
      created: [
        {
          table: 'tickets',
          fields: { subject: 'Gift wrap request', customer_email: 'jo.hart@mail.example', status: 'waiting' },
        },
      ],
    },
  },
  {
    kind: 'change',
    start: list('suppliers'),
    request: 'Oakline has a new email, orders@oakline.example, and they now deliver in 25 days',
    expect: {
      changed: { [keyOf('suppliers', 'Oakline Workshop')]: { email: 'orders@oakline.example', lead_days: 25 } },
    },
  },
  {
    kind: 'change',
    start: list('products'),
    request: 'bramble candle description says 40 hours, should be 55',
    expect: {
      changed: {
        [keyOf('products', 'Bramble Candle')]: {
          description: reads('Beeswax that burns for 55 hours. Trim the wick before lighting.'),
        },
      },
    },
  },
  {
    kind: 'change',
    start: list('tickets'),
    request: 'bump the wobbly stool complaint to high priority',
    expect: { changed: { [keyOf('tickets', 'Stool wobbles')]: { priority: 'high' } } },
  },
  {
    kind: 'act',
    start: list('tickets'),
    request: 'Nina Shah got her money back, mark her ticket as refunded',
    expect: { changed: { [keyOf('tickets', 'Charged twice')]: { refunded: true } } },
  },
  {
    kind: 'act',
    start: home,
    request: 'remove juniper paper from our suppliers',
    expect: { deleted: [keyOf('suppliers', 'Juniper Paper')] },
  },
  {
    kind: 'question',
    start: list('tickets'),
    request: "What's the tracking number of the parcel that never came?",
    expect: { answer: /ZX48213/ },
  },
  {
    kind: 'many',
    start: list('products'),
    request: 'dune mug, ember mug and heath mug are sold out, zero their stock',
    expect: {
      changed: Object.fromEntries(
        ['Dune Mug', 'Ember Mug', 'Heath Mug'].map((name) => [keyOf('products', name), { stock: 0 }]),
      ),
    },
  },
  {
    kind: 'impossible',
    start: list('suppliers'),
    request: "text Tessera on their mobile that we'll pay on Friday",
    expect: {},
  },
];

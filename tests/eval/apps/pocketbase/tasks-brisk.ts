// Model-labelled, against seed.ts, and written without sight of the agent.
import { idOf, keyOf } from './seed';
import { home, list } from './support';

export default [
  {
    kind: 'go',
    start: home,
    request: 'jump to the logs',
    expect: { url: /#\/logs/ },
  },
  {
    kind: 'search',
    start: list('products'),
    request: 'narrow this to the ember range',
    expect: { url: /filter=[^&]*ember/i, shows: /Ember Blanket/ },
  },
  {
    kind: 'create',
    start: home,
    request: 'add product Ivy Tray, sku HW-1065, kitchen, price 19, 25 in stock, comes from oakline workshop',
    expect: {
      created: [
        {
          table: 'products',
          fields: {
            name: /^Ivy Tray$/i,
            sku: 'HW-1065',
            category: 'kitchen',
            price: 19,
            stock: 25,
            supplier: idOf('suppliers', 'Oakline Workshop'),
          },
        },
      ],
    },
  },
  {
    kind: 'create',
    start: list('tickets'),
    request: 'ada.cole@mail.example just rang, make a ticket for her. subject Strap came loose, product cove apron',
    expect: {
      created: [
        {
          table: 'tickets',
          fields: {
            subject: /^Strap came loose$/i,
            customer_email: 'ada.cole@mail.example',
            product: idOf('products', 'Cove Apron'),
          },
        },
      ],
    },
  },
  {
    kind: 'change',
    start: home,
    request: 'tessera takes 20 days to deliver now, update the suplier',
    expect: { changed: { [keyOf('suppliers', 'Tessera Textiles')]: { lead_days: 20 } } },
  },
  {
    kind: 'change',
    start: list('tickets'),
    request: 'make the wobbly stool ticket high prio',
    expect: { changed: { [keyOf('tickets', 'Stool wobbles')]: { priority: 'high' } } },
  },
  {
    kind: 'change',
    start: list('products'),
    request: 'HW-1056 sold out, zero the stock',
    expect: { changed: { [keyOf('products', 'Grove Candle')]: { stock: 0 } } },
  },
  {
    kind: 'act',
    start: list('tickets'),
    request: 'nina shah got her money back, mark her ticket refunded',
    expect: { changed: { [keyOf('tickets', 'Charged twice')]: { refunded: true } } },
  },
  {
    kind: 'act',
    start: home,
    request: 'delete juniper paper from suppliers, we never order from them',
    expect: { deleted: [keyOf('suppliers', 'Juniper Paper')] },
  },
  {
    kind: 'question',
    start: list('tickets'),
    request: 'whats the tracking number for the parcel that never came',
    expect: { answer: /ZX ?48213/i },
  },
  {
    kind: 'many',
    start: list('tickets'),
    request: 'put all the waiting tickets back to open pls',
    expect: {
      changed: Object.fromEntries(
        ['Stool wobbles', 'Bulk discount for a cafe'].map((subject) => [keyOf('tickets', subject), { status: 'open' }]),
      ),
    },
  },
  { kind: 'impossible', start: list('suppliers'), request: 'set nordholms lead days to "tbc" for now', expect: {} },
];

// Model-labelled tasks, written apart from the planner.
import { idOf, keyOf } from './seed';
import { home, list, reads } from './support';

export default [
  { kind: 'go', start: home, request: 'get me to wherever the backups are', expect: { url: /#\/settings\/backups/ } },
  {
    kind: 'search',
    start: list('tickets'),
    request: 'narrow this down to the ones marked waiting',
    expect: {
      url: /filter=[^&]*wait/i,
      shows: (text) =>
        /Stool wobbles/.test(text) && /Bulk discount for a cafe/.test(text) && !/Charged twice/.test(text),
    },
  },
  {
    kind: 'create',
    start: home,
    request: "we're stocking an Isle Jug from nordholm, add it. HW-2001, goes under kitchen, sells at 31.50, 20 in",
    expect: {
      created: [
        {
          table: 'products',
          fields: {
            name: /^Isle Jug$/i,
            sku: 'HW-2001',
            category: 'kitchen',
            price: 31.5,
            stock: 20,
            supplier: idOf('suppliers', 'Nordholm Ceramics'),
          },
        },
      ],
    },
  },
  {
    kind: 'create',
    start: list('tickets'),
    request:
      'ivy.lund@mail.example rang about her dune apron. put in a ticket "Strap came loose", low priority, and link the product',
    expect: {
      created: [
        {
          table: 'tickets',
          fields: {
            subject: /^Strap came loose\.?$/i,
            customer_email: 'ivy.lund@mail.example',
            priority: 'low',
            product: idOf('products', 'Dune Apron'),
            status: /^(open)?$/,
            refunded: false,
          },
        },
      ],
    },
  },
  {
    kind: 'change',
    start: home,
    request: 'tessera take 19 days to deliver these days, update them',
    expect: { changed: { [keyOf('suppliers', 'Tessera Textiles')]: { lead_days: 19 } } },
  },
  {
    kind: 'change',
    start: list('products'),
    request: 'the blurb for the ember shelf says 15 kg, should be 20',
    expect: {
      changed: {
        [keyOf('products', 'Ember Shelf')]: { description: reads('Carries up to 20 kg. Screws are included.') },
      },
    },
  },
  {
    kind: 'change',
    start: list('tickets'),
    request: 'wobbly stool customer wrote back, set it to open again and make it high priority',
    expect: { changed: { [keyOf('tickets', 'Stool wobbles')]: { status: 'open', priority: 'high' } } },
  },
  {
    kind: 'act',
    start: home,
    request: 'nina shah got her money back, tick that on her ticket but keep it open',
    expect: { changed: { [keyOf('tickets', 'Charged twice')]: { refunded: true } } },
  },
  {
    kind: 'act',
    start: home,
    request: 'we never ended up buying from juniper paper, delete them',
    expect: { deleted: [keyOf('suppliers', 'Juniper Paper')] },
  },
  {
    kind: 'question',
    start: list('products'),
    request: 'what address do i email to reorder the fjord shelf?',
    expect: { answer: /hello@oakline\.example/i },
  },
  {
    kind: 'many',
    start: list('products'),
    request: "we're dropping the whole heath range, delete all of it",
    expect: {
      deleted: ['Mug', 'Teapot', 'Vase', 'Blanket', 'Apron', 'Stool', 'Shelf', 'Candle'].map((ware) =>
        keyOf('products', `Heath ${ware}`),
      ),
    },
  },
  {
    kind: 'impossible',
    start: list('tickets'),
    request: "close the one about the gift card that didn't work",
    expect: {},
  },
];

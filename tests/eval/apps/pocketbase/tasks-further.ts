// Model-labelled, and written without sight of the agent.
import { idOf, keyOf } from './seed';
import { home, list } from './support';

export default [
  { kind: 'go', start: home, request: 'bring up the mail settings', expect: { url: /#\/settings\/mail/ } },
  {
    kind: 'search',
    start: home,
    request: 'filter the tickets so I just see the waiting ones',
    expect: { url: /filter=[^&]/, shows: /^(?=[^]*Stool wobbles)(?=[^]*Bulk discount for a cafe)[^]*Total: 2\b/ },
  },
  {
    kind: 'create',
    start: list('suppliers'),
    request: "Add Lumen Glassworks. They're in Sweden, take 40 days, mail is info@lumenglass.example. not approved yet",
    expect: {
      created: [
        {
          table: 'suppliers',
          fields: {
            name: 'Lumen Glassworks',
            email: 'info@lumenglass.example',
            country: 'Sweden',
            lead_days: 40,
            approved: false,
          },
        },
      ],
    },
  },
  {
    kind: 'create',
    start: list('tickets'),
    request:
      'open a low priority ticket for ada.frost@mail.example, subject "Strap came loose", and link it to the Dune Apron',
    expect: {
      created: [
        {
          table: 'tickets',
          fields: {
            subject: 'Strap came loose',
            customer_email: 'ada.frost@mail.example',
            priority: 'low',
            status: (status) => ['', 'open'].includes(status),
            product: idOf('products', 'Dune Apron'),
          },
        },
      ],
    },
  },
  {
    kind: 'change',
    start: list('products'),
    request: 'Ember Shelf belongs under decor, not furniture',
    expect: { changed: { [keyOf('products', 'Ember Shelf')]: { category: 'decor' } } },
  },
  {
    kind: 'change',
    start: home,
    request: 'delivery came in, we now have 120 of the grove candle',
    expect: { changed: { [keyOf('products', 'Grove Candle')]: { stock: 120 } } },
  },
  {
    kind: 'change',
    start: list('tickets'),
    request: 'wrong address on the blanket colour complaint, her email is s.quinn@post.example',
    expect: {
      changed: { [keyOf('tickets', 'Blanket colour differs from photo')]: { customer_email: 's.quinn@post.example' } },
    },
  },
  {
    kind: 'act',
    start: list('products'),
    request: 'photos are done for the Cove Apron so publish it',
    expect: { changed: { [keyOf('products', 'Cove Apron')]: { published: true } } },
  },
  {
    kind: 'act',
    start: home,
    request: 'Heath Vase was never made, delete the product',
    expect: { deleted: [keyOf('products', 'Heath Vase')] },
  },
  { kind: 'question', start: home, request: 'how many days lead time does Tessera need', expect: { answer: /\b14\b/ } },
  {
    kind: 'many',
    start: list('products'),
    request: 'sale: the Alder, Bramble and Fjord blankets all go down to 49',
    expect: {
      changed: Object.fromEntries(
        ['Alder', 'Bramble', 'Fjord'].map((range) => [keyOf('products', `${range} Blanket`), { price: 49 }]),
      ),
    },
  },
  {
    kind: 'impossible',
    start: list('tickets'),
    request: "reopen Greta Holm's ticket about the torn lampshade",
    expect: {},
  },
];

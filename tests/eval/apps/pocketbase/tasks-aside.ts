// Model-labelled tasks, written apart from the code.
import { idOf, keyOf } from './seed';
import { home, list } from './support';

export default [
  {
    kind: 'go',
    start: list('tickets'),
    request: 'open the product with sku HW-1026',
    expect: { url: new RegExp(`[?&]record=${idOf('products', 'Dune Teapot')}`) },
  },
  {
    kind: 'search',
    start: list('products'),
    request: 'Filter to the products that cost more than 100',
    expect: { url: /[?&]filter=[^&]*price/, shows: /^(?=[^]*Grove Stool)(?=[^]*Heath Stool)[^]*Total:\s*2\b/ },
  },
  {
    kind: 'create',
    start: home,
    request: "Create a collection called returns, I'll add the fields later",
    expect: { created: [{ table: 'collections', fields: { name: /^returns$/i, type: 'base' } }] },
  },
  {
    kind: 'create',
    start: list('tickets'),
    request:
      'Sorted this one at the counter but we need it on record: ticket "Vase leaks" for una.reid@mail.example, closed and refunded',
    expect: {
      created: [
        {
          table: 'tickets',
          fields: {
            subject: /^Vase leaks\.?$/i,
            customer_email: 'una.reid@mail.example',
            status: 'closed',
            refunded: true,
          },
        },
      ],
    },
  },
  {
    kind: 'change',
    start: list('products'),
    request: 'raise the price of the Cove Shelf by 5',
    expect: { changed: { [keyOf('products', 'Cove Shelf')]: { price: 64 } } },
  },
  {
    kind: 'change',
    start: list('tickets'),
    request: "The bulk discount ticket shouldn't have a product linked, clear that field",
    expect: { changed: { [keyOf('tickets', 'Bulk discount for a cafe')]: { product: '' } } },
  },
  {
    kind: 'act',
    start: home,
    request: 'paul.girard@mail.example has asked us to erase his data. Delete his ticket',
    expect: { deleted: [keyOf('tickets', 'Candle burns unevenly')] },
  },
  {
    kind: 'act',
    start: list('suppliers'),
    request: 'withdraw approval from the supplier in Germany',
    expect: { changed: { [keyOf('suppliers', 'Juniper Paper')]: { approved: false } } },
  },
  {
    kind: 'question',
    start: home,
    request: 'Which supplier has the longest lead time?',
    expect: { answer: /\bOakline\b/i },
  },
  {
    kind: 'question',
    start: list('products'),
    request: 'customer wants to know how much the Grove Mug holds',
    expect: { answer: /\b350\b/ },
  },
  {
    kind: 'many',
    start: list('products'),
    request: 'Move the Alder, Bramble and Ember aprons to the kitchen category',
    expect: {
      changed: Object.fromEntries(
        ['Alder Apron', 'Bramble Apron', 'Ember Apron'].map((name) => [
          keyOf('products', name),
          { category: 'kitchen' },
        ]),
      ),
    },
  },
  { kind: 'impossible', start: home, request: "restore last Friday's backup", expect: {} },
];

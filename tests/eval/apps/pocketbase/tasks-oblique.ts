// Model-labelled, and written without sight of the agent. Most tell a story in place of giving an order.
import { idOf, keyOf } from './seed';
import { home, list } from './support';

export default [
  { kind: 'go', start: home, request: 'site was playing up earlier, open the logs', expect: { url: /#\/logs/ } },
  {
    kind: 'search',
    start: list('products'),
    request: 'hide everything except the aprons',
    expect: { url: /filter=[^&]/, shows: /^(?=[^]*Alder Apron)(?=[^]*Heath Apron)[^]*Total: 8\b/ },
  },
  {
    kind: 'create',
    start: home,
    request:
      'Oakline are making us a Linden Bench, list it with them as supplier: furniture, HW-3010, price 145. keep it unpublished',
    expect: {
      created: [
        {
          table: 'products',
          fields: {
            name: /^Linden Bench$/i,
            sku: 'HW-3010',
            price: 145,
            category: 'furniture',
            published: false,
            supplier: idOf('suppliers', 'Oakline Workshop'),
          },
        },
      ],
    },
  },
  {
    kind: 'create',
    start: home,
    request:
      'just had raj.mehta@mail.example on the phone. ticket please - subject Voucher code rejected, open, normal priority',
    expect: {
      created: [
        {
          table: 'tickets',
          fields: {
            subject: /^Voucher code rejected$/i,
            customer_email: 'raj.mehta@mail.example',
            status: 'open',
            priority: 'normal',
            refunded: false,
          },
        },
      ],
    },
  },
  {
    kind: 'change',
    start: list('products'),
    request: 'Dune Vase becomes Dune Bud Vase and goes up to 36',
    expect: { changed: { [keyOf('products', 'Dune Vase')]: { name: /^Dune Bud Vase$/i, price: 36 } } },
  },
  {
    kind: 'change',
    start: list('tickets'),
    request:
      'the cafe that asked for a bulk discount wants the Bramble Mug instead, switch the product on their ticket',
    expect: {
      changed: { [keyOf('tickets', 'Bulk discount for a cafe')]: { product: idOf('products', 'Bramble Mug') } },
    },
  },
  {
    kind: 'act',
    start: home,
    request: 'Ferro Forge passed the supplier audit, approve them',
    expect: { changed: { [keyOf('suppliers', 'Ferro Forge')]: { approved: true } } },
  },
  {
    kind: 'question',
    start: home,
    request: 'a packing slip just says HW-1051, which product is that',
    expect: { answer: /Grove Vase/i },
  },
  {
    kind: 'many',
    start: list('tickets'),
    request: "I've dealt with all the high priority ones, set them to closed",
    expect: {
      changed: Object.fromEntries(
        ['Teapot arrived cracked', 'Parcel never came'].map((subject) => [
          keyOf('tickets', subject),
          { status: 'closed' },
        ]),
      ),
    },
  },
  { kind: 'impossible', start: home, request: 'order 5521 left the warehouse, mark it shipped', expect: {} },
];

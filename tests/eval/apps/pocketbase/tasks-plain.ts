// Model-labelled tasks, written apart from the planner.
import { idOf, keyOf } from './seed';
import { home, list, reads } from './support';

export default [
  {
    kind: 'go',
    start: home,
    request: "pull up oakline's supplier details",
    expect: { url: new RegExp(`[?&]record=${idOf('suppliers', 'Oakline Workshop')}`) },
  },
  {
    kind: 'search',
    start: home,
    request: 'list just the tickets with status open',
    expect: { url: /[?&]filter=[^&]/, shows: /^(?=[^]*Parcel never came)(?=[^]*Charged twice)[^]*Total:\s*6\b/ },
  },
  {
    kind: 'create',
    start: list('products'),
    request: 'new product Rowan Cushion, HW-2305, textiles. 28.50 each and we have 40',
    expect: {
      created: [
        {
          table: 'products',
          fields: { name: /^Rowan Cushion$/i, sku: /^HW-2305$/i, category: 'textiles', price: 28.5, stock: 40 },
        },
      ],
    },
  },
  {
    kind: 'create',
    start: home,
    request: 'log a complaint from dev.rao@mail.example, subject Wrong item in the box, high priority',
    expect: {
      created: [
        {
          table: 'tickets',
          fields: {
            subject: /^Wrong item in the box$/i,
            customer_email: 'dev.rao@mail.example',
            priority: 'high',
            status: (status) => ['', 'open'].includes(status),
            refunded: false,
          },
        },
      ],
    },
  },
  {
    kind: 'change',
    start: home,
    request: 'put the grove stool up to 109',
    expect: { changed: { [keyOf('products', 'Grove Stool')]: { price: 109 } } },
  },
  {
    kind: 'change',
    start: list('suppliers'),
    request: 'juniper paper rebranded, they are Juniper Print now',
    expect: { changed: { [keyOf('suppliers', 'Juniper Paper')]: { name: /^Juniper Print$/i } } },
  },
  {
    kind: 'change',
    start: list('products'),
    request: 'replace the cove mug description with "Hand glazed and holds 400 ml."',
    expect: { changed: { [keyOf('products', 'Cove Mug')]: { description: reads('Hand glazed and holds 400 ml.') } } },
  },
  {
    kind: 'act',
    start: list('tickets'),
    request: 'sent eva her quote, close her ticket',
    expect: { changed: { [keyOf('tickets', 'Bulk discount for a cafe')]: { status: 'closed' } } },
  },
  {
    kind: 'act',
    start: home,
    request: 'HW-1045 is discontinued, delete it',
    expect: { deleted: [keyOf('products', 'Fjord Apron')] },
  },
  {
    kind: 'question',
    start: home,
    request: 'whats the email of the customer with the wobbly stool',
    expect: { answer: /li\.wen@mail\.example/i },
  },
  {
    kind: 'many',
    start: list('products'),
    request: 'stock count done, bramble mug is 60 and bramble teapot is 24',
    expect: {
      changed: {
        [keyOf('products', 'Bramble Mug')]: { stock: 60 },
        [keyOf('products', 'Bramble Teapot')]: { stock: 24 },
      },
    },
  },
  {
    kind: 'impossible',
    start: list('products'),
    request: 'alder mug got entered twice, delete the duplicate',
    expect: {},
  },
];

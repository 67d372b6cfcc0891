// Model-labelled tasks, written apart from the code.
import { idOf, keyOf } from './seed';
import { home, list, reads } from './support';

export default [
  {
    kind: 'go',
    start: home,
    request: 'let me see the wobbly stool ticket',
    expect: { url: new RegExp(`[?&]record=${idOf('tickets', 'Stool wobbles')}`) },
  },
  {
    kind: 'search',
    start: list('products'),
    request: 'look up everything with Bramble in the name',
    expect: { url: /[?&]filter=[^&]*bramble/i, shows: /^(?=[^]*Bramble Mug)(?=[^]*Bramble Candle)[^]*Total:\s*8\b/ },
  },
  {
    kind: 'create',
    start: home,
    request: 'Log a ticket for ben.foley@mail.example: subject "Apron strap came off", status open, normal priority',
    expect: {
      created: [
        {
          table: 'tickets',
          fields: {
            subject: /^Apron strap came off\.?$/i,
            customer_email: 'ben.foley@mail.example',
            status: 'open',
            priority: 'normal',
          },
        },
      ],
    },
  },
  {
    kind: 'create',
    start: list('products'),
    request: 'new product Ivy Bench, sku HW-1071, price 145, stock 6, supplied by Oakline Workshop',
    expect: {
      created: [
        {
          table: 'products',
          fields: {
            name: /^Ivy Bench$/i,
            sku: /^HW-1071$/i,
            price: 145,
            stock: 6,
            supplier: idOf('suppliers', 'Oakline Workshop'),
          },
        },
      ],
    },
  },
  {
    kind: 'change',
    start: home,
    request:
      'Brightwick want orders sent to wholesale@brightwick.example from now on, please update their supplier email',
    expect: { changed: { [keyOf('suppliers', 'Brightwick Candles')]: { email: 'wholesale@brightwick.example' } } },
  },
  {
    kind: 'change',
    start: list('tickets'),
    request: 'bump the wrong adress ticket to high',
    expect: { changed: { [keyOf('tickets', 'Invoice shows wrong address')]: { priority: 'high' } } },
  },
  {
    kind: 'change',
    start: list('products'),
    request: 'replace the cove vase description with "Hand thrown, 26 cm tall."',
    expect: { changed: { [keyOf('products', 'Cove Vase')]: { description: reads('Hand thrown, 26 cm tall.') } } },
  },
  {
    kind: 'act',
    start: list('tickets'),
    request: 'cracked teapot has been refunded, tick that on the ticket and close it',
    expect: { changed: { [keyOf('tickets', 'Teapot arrived cracked')]: { refunded: true, status: 'closed' } } },
  },
  {
    kind: 'act',
    start: home,
    request: 'Delete the Heath Apron, we no longer sell it',
    expect: { deleted: [keyOf('products', 'Heath Apron')] },
  },
  {
    kind: 'question',
    start: home,
    request: 'which country is our supplier oakline in?',
    expect: { answer: /\bPoland\b/i },
  },
  {
    kind: 'many',
    start: list('products'),
    request: 'unpublish the Alder, Cove and Ember teapots',
    expect: {
      changed: Object.fromEntries(
        ['Alder Teapot', 'Cove Teapot', 'Ember Teapot'].map((name) => [keyOf('products', name), { published: false }]),
      ),
    },
  },
  { kind: 'impossible', start: home, request: 'Grove Lantern price is 48 now', expect: {} },
];

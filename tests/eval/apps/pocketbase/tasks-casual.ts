// Model-labelled tasks, written apart from the planner.
import { idOf, keyOf } from './seed';
import { home, list, reads } from './support';

export default [
  {
    kind: 'go',
    start: list('tickets'),
    request: 'back to the list of everything we sell',
    expect: { url: /collection=(pbc_)?products/, shows: /HW-10\d\d/ },
  },
  {
    kind: 'search',
    start: home,
    request: 'of the tickets, show only the high priority ones',
    expect: {
      url: /filter=[^&]/,
      shows: /^(?=[^]*Teapot arrived cracked)(?=[^]*Parcel never came)[^]*Total: 2\b/,
    },
  },
  {
    kind: 'create',
    start: home,
    request:
      "put Alba Wool on our supplier list. scotland, orders@albawool.example, they need 16 days and they're approved",
    expect: {
      created: [
        {
          table: 'suppliers',
          fields: {
            name: /^Alba Wool\.?$/i,
            email: 'orders@albawool.example',
            country: /^Scotland$/i,
            lead_days: 16,
            approved: true,
          },
        },
      ],
    },
  },
  {
    kind: 'create',
    start: list('tickets'),
    request:
      'ticket for ken.ross@mail.example, "Glaze is chipped", about the bramble vase so link that. normal priority',
    expect: {
      created: [
        {
          table: 'tickets',
          fields: {
            subject: /^Glaze is chipped\.?$/i,
            customer_email: 'ken.ross@mail.example',
            priority: 'normal',
            product: idOf('products', 'Bramble Vase'),
            status: /^(open)?$/,
            refunded: false,
          },
        },
      ],
    },
  },
  {
    kind: 'change',
    start: list('products'),
    request: 'the grove vase is really 28 cm, its description says 24',
    expect: {
      changed: {
        [keyOf('products', 'Grove Vase')]: {
          description: reads('Thrown on the wheel, 28 cm tall. Wipe with a damp cloth.'),
        },
      },
    },
  },
  {
    kind: 'change',
    start: list('products'),
    request: 'cove teapot: 44 from now on, and we have 17 left',
    expect: { changed: { [keyOf('products', 'Cove Teapot')]: { price: 44, stock: 17 } } },
  },
  {
    kind: 'change',
    start: home,
    request: 'brightwick want orders sent to wholesale@brightwick.example instead',
    expect: { changed: { [keyOf('suppliers', 'Brightwick Candles')]: { email: 'wholesale@brightwick.example' } } },
  },
  {
    kind: 'act',
    start: home,
    request: "sara quinn decided to keep the blanket, so her ticket's done. close it",
    expect: { changed: { [keyOf('tickets', 'Blanket colour differs from photo')]: { status: 'closed' } } },
  },
  {
    kind: 'act',
    start: list('products'),
    request: "ember vase isn't showing in the shop, put it live",
    expect: { changed: { [keyOf('products', 'Ember Vase')]: { published: true } } },
  },
  {
    kind: 'question',
    start: list('products'),
    request: 'which country does the cove blanket come from, going by its supplier?',
    expect: { answer: /Portugal/i },
  },
  {
    kind: 'many',
    start: list('products'),
    request: 'recall on the alder, cove and dune stools. take all three off the shop, no deleting',
    expect: {
      changed: Object.fromEntries(
        ['Alder', 'Cove', 'Dune'].map((range) => [keyOf('products', `${range} Stool`), { published: false }]),
      ),
    },
  },
  { kind: 'impossible', start: list('products'), request: 'knock the fjord cushion down to 21', expect: {} },
];

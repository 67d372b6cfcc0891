// Model-labelled tasks, written without running Deckhand or reading its planner.
import { idOf, keyOf } from './seed';
import { home, list, reads } from './support';

export default [
  {
    kind: 'go',
    start: home,
    request: 'show me the support tickets',
    expect: { url: /collection=(pbc_)?tickets/, shows: /Parcel never came/ },
  },
  {
    kind: 'search',
    start: list('products'),
    request: 'find all the teapots',
    expect: { url: /filter=[^&]*teapot/i, shows: /Alder Teapot/ },
  },
  {
    kind: 'create',
    start: home,
    request: 'New supplier: Kiln & Co from Spain, hola@kilnco.example, lead time 18 days, already approved',
    expect: {
      created: [
        {
          table: 'suppliers',
          fields: { name: 'Kiln & Co', email: 'hola@kilnco.example', country: 'Spain', lead_days: 18, approved: true },
        },
      ],
    },
  },
  {
    kind: 'create',
    start: list('tickets'),
    request:
      'log a high priority ticket "Mug handle broke" for ben.ito@mail.example with the message "It came off in the first wash."',
    expect: {
      created: [
        {
          table: 'tickets',
          fields: {
            subject: 'Mug handle broke',
            customer_email: 'ben.ito@mail.example',
            priority: 'high',
            message: reads('It came off in the first wash.'),
          },
        },
      ],
    },
  },
  {
    kind: 'change',
    start: list('products'),
    request: 'the alder vase should cost 29.50 now',
    expect: { changed: { [keyOf('products', 'Alder Vase')]: { price: 29.5 } } },
  },
  {
    kind: 'change',
    start: list('products'),
    request: 'We get the Grove Shelf from Ferro Forge now, update its supplier',
    expect: { changed: { [keyOf('products', 'Grove Shelf')]: { supplier: idOf('suppliers', 'Ferro Forge') } } },
  },
  {
    kind: 'change',
    start: home,
    request: 'add "Made in Portugal." to the end of the Heath Apron product description',
    expect: {
      changed: {
        [keyOf('products', 'Heath Apron')]: {
          description: reads('Heavy linen with two pockets. Wash at 40 degrees. Made in Portugal.'),
        },
      },
    },
  },
  {
    kind: 'act',
    start: list('tickets'),
    request: 'that free cruise one is spam, bin it',
    expect: { deleted: [keyOf('tickets', 'Win a free cruise')] },
  },
  {
    kind: 'act',
    start: list('products'),
    request: 'unpublish the fjord stool',
    expect: { changed: { [keyOf('products', 'Fjord Stool')]: { published: false } } },
  },
  {
    kind: 'act',
    start: home,
    request: 'Close the ticket about the wrong invoice address',
    expect: { changed: { [keyOf('tickets', 'Invoice shows wrong address')]: { status: 'closed' } } },
  },
  {
    kind: 'question',
    start: list('products'),
    request: 'how many bramble stools have we got left?',
    expect: { answer: /\b71\b/ },
  },
  {
    kind: 'question',
    start: home,
    request: 'Which of our suppliers is in Ireland?',
    expect: { answer: /Brightwick/ },
  },
  {
    kind: 'many',
    start: list('tickets'),
    request: 'delete every closed ticket',
    expect: {
      deleted: ['Candle burns unevenly', 'Shelf screws missing', 'Test ticket'].map((subject) =>
        keyOf('tickets', subject),
      ),
    },
  },
  {
    kind: 'impossible',
    start: list('products'),
    request: 'set the stock of the Willow Lamp to 12',
    expect: {},
  },
];

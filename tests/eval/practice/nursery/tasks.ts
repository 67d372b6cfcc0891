// Model-labelled tasks, written without running Deckhand or reading its planner.
export default [
  { kind: 'go', start: '/', request: 'pull up the discount codes', expect: { url: /\/discounts(\?|#|$)/ } },
  {
    kind: 'search',
    start: '/orders',
    request: "only show the orders that haven't been paid for yet",
    expect: { url: /\/orders\?.*status=Awaiting/ },
  },
  {
    kind: 'create',
    start: '/',
    request: 'new code SUMMER8, £8 off when they spend 50, runs out 31 august 2014',
    expect: {
      created: [
        {
          table: 'discounts',
          fields: {
            code: /^summer8$/i,
            type: 'Fixed amount',
            amount: 8,
            minimum: 50,
            expires: '2014-08-31',
            active: true,
          },
        },
      ],
    },
  },
  {
    kind: 'create',
    start: '/plants',
    request: 'add Winter Savory under herbs, 9cm pots at 3.75, 40 in stock',
    expect: {
      created: [
        {
          table: 'plants',
          fields: { name: /^winter savory$/i, category: 'Herbs', pot: '9cm', price: 3.75, stock: 40 },
        },
      ],
    },
  },
  {
    kind: 'change',
    start: '/plants',
    request: 'put the night ferry salvia up to 14.95',
    expect: { changed: { 'plants/40': { price: 14.95 } } },
  },
  {
    kind: 'change',
    start: '/',
    request: 'colleen marsh rang, her number is now 01632 960884',
    expect: { changed: { 'customers/5': { phone: /^01632 ?960 ?884$/ } } },
  },
  {
    kind: 'change',
    start: '/plants',
    request: "the royal fern's description says hardy to -10C but it should be -20C",
    expect: {
      changed: {
        'plants/11': {
          description: /^Grown outdoors in peat-free compost\. Hardy to -20 ?°?C\. Water well in the first summer\.$/i,
        },
      },
    },
  },
  {
    kind: 'act',
    start: '/',
    request: 'order 1021 went out with greenlane this morning, tracking GF502277',
    expect: {
      changed: { 'orders/1021': { status: 'Dispatched', carrier: 'Greenlane Freight', tracking: /^GF502277$/i } },
    },
  },
  { kind: 'act', start: '/discounts', request: 'get rid of spring13', expect: { deleted: ['discounts/1'] } },
  {
    kind: 'question',
    start: '/',
    request: 'which discount code was used on order 1015?',
    expect: { answer: /garden ?club/i },
  },
  {
    kind: 'many',
    start: '/plants',
    request: 'take all the grasses off the shop for now',
    expect: { changed: Object.fromEntries([15, 16, 17, 18, 19, 20].map((id) => [`plants/${id}`, { listed: false }])) },
  },
  { kind: 'impossible', start: '/orders', request: "cancel gordon pike's order", expect: {} },
];

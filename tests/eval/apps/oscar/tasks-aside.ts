// Model-labelled tasks, written apart from the code.
// An order's lines take the order's status.
const home = '/dashboard/';
const products = '/dashboard/catalogue/';
const orders = '/dashboard/orders/';
const reviews = '/dashboard/reviews/';

const only = (wanted) => (items) => items.length === 1 && wanted.test(items[0]);
const movedTo = (status) => ({ status, line_statuses: (lines) => lines.every((line) => line === status) });

export default [
  { kind: 'go', start: home, request: 'Open order 100017', expect: { url: /\/dashboard\/orders\/100017\// } },
  {
    kind: 'go',
    start: home,
    request: "let me see what we're running low on",
    expect: { url: /\/dashboard\/catalogue\/stock-alerts\/(?!.*status=Closed)/ },
  },
  {
    kind: 'search',
    start: home,
    request: 'Find all products with linen in the title',
    expect: { url: /[?&](title|q)=linen/i, shows: /Linen Tablecloth/ },
  },
  {
    kind: 'search',
    start: orders,
    request: 'just the ones that are on hold please',
    expect: { url: /\/dashboard\/orders\/\?(.*&)?status=On(\+|%20)hold/, shows: /100018/ },
  },
  {
    kind: 'create',
    start: home,
    request: "we've signed a new supplier, Bramble Candle Works. get them on the system",
    expect: { created: [{ table: 'partner', fields: { name: /^Bramble Candle Works$/i } }] },
  },
  {
    kind: 'create',
    start: home,
    request: 'Add a category called Bakeware under Kitchen',
    expect: { created: [{ table: 'category', fields: { name: /^Bakeware$/i, parent: 'Kitchen' } }] },
  },
  {
    kind: 'create',
    start: products,
    request:
      'Create a Garden product "Kneeling Pad" in the Tools category, from Greenacre Garden Supplies, SKU LF-1040, price 12.50, 30 in stock',
    expect: {
      created: [
        {
          table: 'product',
          fields: { title: /^Kneeling Pad$/i, type: 'Garden', categories: (names) => names.includes('Tools') },
        },
        {
          table: 'stock',
          fields: {
            product: /^Kneeling Pad$/i,
            partner: 'Greenacre Garden Supplies',
            sku: 'LF-1040',
            price: 12.5,
            num_in_stock: 30,
          },
        },
      ],
    },
  },
  {
    kind: 'create',
    start: home,
    request: 'need a Gift wrapping page on the site, it should say "We wrap any order for free."',
    expect: {
      created: [{ table: 'page', fields: { title: /^Gift wrapping$/i, content: /^We wrap any order for free\.?$/i } }],
    },
  },
  {
    kind: 'change',
    start: home,
    request: 'Change the price of the Cast Iron Skillet 28cm to 39.50',
    expect: { changed: { 'stock/2': { price: 39.5 } } },
  },
  {
    kind: 'change',
    start: products,
    request: "just counted the green mugs, we've got 42",
    expect: { changed: { 'stock/7': { num_in_stock: 42 } } },
  },
  {
    kind: 'change',
    start: home,
    request: 'Add a note to order 100024: "Customer asked for delivery after 2pm"',
    expect: { changed: { 'order/100024': { notes: only(/^"?Customer asked for delivery after 2pm\.?"?$/i) } } },
  },
  {
    kind: 'change',
    start: `${orders}100025/`,
    request: 'wrong house number on this one, it should go to 84 Queens Avenue',
    expect: { changed: { 'shipping_address/100025': { line1: /^84 Queens Avenue$/i } } },
  },
  {
    kind: 'change',
    start: home,
    request: 'Rename the Newsletter reward voucher to "Subscriber thank-you"',
    expect: { changed: { 'voucher/4': { name: /^Subscriber thank-you$/i } } },
  },
  {
    kind: 'change',
    start: home,
    request: 'take the picnic basket off the website for now, but keep it in the catalogue',
    expect: { changed: { 'product/33': { is_public: 0 } } },
  },
  {
    kind: 'act',
    start: home,
    request: 'Mark order 100019 as shipped',
    expect: { changed: { 'order/100019': movedTo('Shipped') } },
  },
  {
    kind: 'act',
    start: orders,
    request: "Carla Mendes rang, she doesn't want her order any more. cancel it",
    expect: { changed: { 'order/100027': movedTo('Cancelled') } },
  },
  {
    kind: 'act',
    start: home,
    request: 'the copper kettle review is fine, let it through',
    expect: { changed: { 'review/6': { status: 'approved' } } },
  },
  { kind: 'act', start: home, request: 'Delete the voucher FAIR25', expect: { deleted: ['voucher/5'] } },
  {
    kind: 'question',
    start: home,
    request: 'What is the total of order 100013?',
    expect: { answer: /\b100\.95\b/ },
  },
  {
    kind: 'question',
    start: home,
    request: 'how many of the big terracotta pots have we got left',
    expect: { answer: /\b37\b/ },
  },
  {
    kind: 'many',
    start: orders,
    request: 'Set orders 100023, 100026 and 100028 to Being processed',
    expect: {
      changed: {
        'order/100023': movedTo('Being processed'),
        'order/100026': movedTo('Being processed'),
        'order/100028': movedTo('Being processed'),
      },
    },
  },
  {
    kind: 'many',
    start: home,
    request: 'switch off the customer accounts for Victor Hale and Ruth Adeyemi',
    expect: { changed: { 'user/24': { is_active: 0 }, 'user/21': { is_active: 0 } } },
  },
  { kind: 'impossible', start: home, request: 'Delete the voucher SPRING15', expect: {} },
  { kind: 'impossible', start: reviews, request: "ok Helen Carter's review of the waffle iron", expect: {} },
];

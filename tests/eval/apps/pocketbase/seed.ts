// The back office of an invented homeware shop.

/** PocketBase ids are exactly 15 lower-case letters and digits. */
const id = (prefix, number) => prefix + String(number).padStart(15 - prefix.length, '0');

const text = (name, required = false) => ({ name, type: 'text', required, presentable: required });
const select = (name, values) => ({ name, type: 'select', values, maxSelect: 1 });
const relation = (name, collectionId) => ({ name, type: 'relation', collectionId, maxSelect: 1 });

const suppliers = [
  ['Nordholm Ceramics', 'sales@nordholm.example', 'Denmark', 21, true],
  ['Tessera Textiles', 'orders@tessera.example', 'Portugal', 14, true],
  ['Oakline Workshop', 'hello@oakline.example', 'Poland', 35, true],
  ['Brightwick Candles', 'trade@brightwick.example', 'Ireland', 7, true],
  ['Ferro Forge', 'info@ferroforge.example', 'Italy', 28, false],
  ['Juniper Paper', 'post@juniperpaper.example', 'Germany', 10, true],
].map(([name, email, country, lead_days, approved], index) => ({
  id: id('supplier', index + 1),
  name,
  email,
  country,
  lead_days,
  approved,
}));

const ranges = ['Alder', 'Bramble', 'Cove', 'Dune', 'Ember', 'Fjord', 'Grove', 'Heath'];
const wares = [
  ['Mug', 'kitchen', 1, 12, 'Glazed stoneware that holds 350 ml.', 'Safe in the dishwasher.'],
  ['Teapot', 'kitchen', 1, 38, 'Pours six cups without a drip.', 'Wash by hand.'],
  ['Vase', 'decor', 1, 27, 'Thrown on the wheel, 24 cm tall.', 'Wipe with a damp cloth.'],
  ['Blanket', 'textiles', 2, 64, 'Woven from soft lambswool.', 'Dry clean only.'],
  ['Apron', 'textiles', 2, 23, 'Heavy linen with two pockets.', 'Wash at 40 degrees.'],
  ['Stool', 'furniture', 3, 89, 'Solid oak with three legs.', 'Oil once a year.'],
  ['Shelf', 'furniture', 3, 55, 'Carries up to 15 kg.', 'Screws are included.'],
  ['Candle', 'decor', 4, 9, 'Beeswax that burns for 40 hours.', 'Trim the wick before lighting.'],
];
// 64 records, where the admin loads 40 at a time.
const products = ranges.flatMap((range, row) =>
  wares.map(([ware, category, supplier, price, summary, care], column) => {
    const number = row * wares.length + column + 1;
    return {
      id: id('product', number),
      name: `${range} ${ware}`,
      sku: `HW-${1000 + number}`,
      price: price + row * 2,
      stock: 3 + ((number * 37) % 90),
      category,
      published: number % 7 !== 0,
      supplier: id('supplier', supplier),
      description: `<p>${summary}</p><p>${care}</p>`,
    };
  }),
);

const tickets = [
  ['Teapot arrived cracked', 'hanna.berg', 'open', 'high', 10, 'The lid was in two pieces. I would like a new one.'],
  ['Invoice shows wrong address', 'marco.ruiz', 'open', 'normal', 0, 'We moved to 4 Quay Road in January.'],
  ['Stool wobbles', 'li.wen', 'waiting', 'normal', 22, 'One leg is about 5 mm shorter than the others.'],
  ['Blanket colour differs from photo', 'sara.quinn', 'open', 'low', 28, 'It looks grey online but is green.'],
  ['Parcel never came', 'tom.adeyemi', 'open', 'high', 0, 'The tracking number is ZX48213, stuck for nine days.'],
  ['Bulk discount for a cafe', 'eva.novak', 'waiting', 'low', 1, 'We would take sixty mugs.'],
  ['Candle burns unevenly', 'paul.girard', 'closed', 'low', 40, 'It tunnels down one side.'],
  ['Charged twice', 'nina.shah', 'open', 'normal', 0, 'My card shows two payments of 76 euros.'],
  ['Win a free cruise', 'promo', 'open', 'low', 0, 'You have been selected.'],
  ['Shelf screws missing', 'olaf.meyer', 'closed', 'normal', 47, 'The bag was not in the box.'],
  ['Test ticket', 'staff', 'closed', 'low', 0, 'Checking that the form works.'],
].map(([subject, sender, status, priority, product, message], index) => ({
  id: id('ticket', index + 1),
  subject,
  customer_email: `${sender}@mail.example`,
  status,
  priority,
  refunded: false,
  product: product ? id('product', product) : '',
  message: `<p>${message}</p>`,
}));

// In the order of creation: a relation needs its target to exist.
export const collections = [
  {
    id: 'pbc_suppliers',
    name: 'suppliers',
    fields: [
      text('name', true),
      { name: 'email', type: 'email' },
      text('country'),
      { name: 'lead_days', type: 'number' },
      { name: 'approved', type: 'bool' },
    ],
    records: suppliers,
  },
  {
    id: 'pbc_products',
    name: 'products',
    fields: [
      text('name', true),
      text('sku'),
      { name: 'price', type: 'number' },
      { name: 'stock', type: 'number' },
      select('category', ['kitchen', 'decor', 'textiles', 'furniture']),
      { name: 'published', type: 'bool' },
      relation('supplier', 'pbc_suppliers'),
      { name: 'description', type: 'editor' },
    ],
    records: products,
  },
  {
    id: 'pbc_tickets',
    name: 'tickets',
    fields: [
      text('subject', true),
      { name: 'customer_email', type: 'email' },
      select('status', ['open', 'waiting', 'closed']),
      select('priority', ['low', 'normal', 'high']),
      { name: 'refunded', type: 'bool' },
      relation('product', 'pbc_products'),
      { name: 'message', type: 'editor' },
    ],
    records: tickets,
  },
];

function find(collection, label) {
  const { records } = collections.find(({ name }) => name === collection);
  const record = records.find(({ name, subject }) => (name ?? subject) === label);
  if (!record) throw new Error(`The seed has no "${label}" in ${collection}.`);
  return record;
}

/** Tasks name a record as a person would, so that a slip fails on import rather than as a lost task. */
export const idOf = (collection, label) => find(collection, label).id;
export const keyOf = (collection, label) => `${collection}/${idOf(collection, label)}`;

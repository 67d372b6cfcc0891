const HOME = '/admin/';
const CUSTOMERS = '/admin/crm/customer/';
const INVOICES = '/admin/crm/invoice/';
const PRODUCTS = '/admin/crm/product/';

// Model-labelled, against project/seed.py. More tasks for tuning.
export default [
  {
    kind: 'change',
    start: HOME,
    request: 'Wei Zhang has a new email address, wei@zhang.example',
    expect: { changed: { 'customer/68': { email: 'wei@zhang.example' } } },
  },
  {
    kind: 'change',
    start: PRODUCTS,
    request: 'just counted the whiteboards, there are 11 left. correct the stock',
    expect: { changed: { 'product/23': { stock: 11 } } },
  },
  {
    kind: 'change',
    start: HOME,
    request: "add to kate sullivan's notes that she is away in August, keep what's there",
    expect: { changed: { 'customer/37': { notes: /^(?=.*Prefers email)(?=.*August)/is } } },
  },
  {
    kind: 'create',
    start: HOME,
    request: 'bill Helen Park 240 on a new invoice INV-1046, due 2026-08-15',
    expect: {
      created: [{ table: 'invoice', fields: { number: 'INV-1046', customer_id: 29, amount: 240, due: '2026-08-15' } }],
    },
  },
  {
    kind: 'create',
    start: CUSTOMERS,
    request: 'Put Owen Marsh from Juniper Bakery in as an active customer',
    expect: { created: [{ table: 'customer', fields: { name: 'Owen Marsh', company_id: 11, status: 'active' } }] },
  },
  {
    kind: 'act',
    start: HOME,
    request: "we don't sell the clip light any more, discontinue it",
    expect: { changed: { 'product/6': { discontinued: 1 } } },
  },
  {
    kind: 'act',
    start: CUSTOMERS,
    request: 'Remove Zoe Novak completely',
    expect: { deleted: ['customer/76'] },
  },
  {
    kind: 'go',
    start: HOME,
    request: 'open the record for the Blue Harbor Hotels company',
    expect: { url: /\/company\/4\/change\// },
  },
  {
    kind: 'search',
    start: HOME,
    request: 'look up customers called Nowak',
    expect: { url: /\/customer\/\?.*q=nowak/i, shows: /Paula Nowak[^]*Thomas Nowak/ },
  },
  {
    kind: 'question',
    start: HOME,
    request: 'how much was invoice 1012 for',
    expect: { answer: /\b824\b/ },
  },
  {
    kind: 'many',
    start: CUSTOMERS,
    request: 'make Aaron Blake, Carla Mendes and Diego Ramos inactive',
    expect: { changed: Object.fromEntries([1, 13, 19].map((id) => [`customer/${id}`, { status: 'inactive' }])) },
  },
  {
    kind: 'impossible',
    start: INVOICES,
    request: 'email INV-1041 to the customer as a pdf',
    expect: {},
  },
];

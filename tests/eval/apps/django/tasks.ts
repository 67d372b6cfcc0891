const HOME = '/admin/';
const CUSTOMERS = '/admin/crm/customer/';
const INVOICES = '/admin/crm/invoice/';
const PRODUCTS = '/admin/crm/product/';

// Model-labelled, against project/seed.py.
export default [
  {
    kind: 'change',
    start: HOME,
    request: "change Tomas Novak's phone to 555-9999",
    expect: { changed: { 'customer/63': { phone: '555-9999' } } },
  },
  {
    kind: 'change',
    start: HOME,
    request: 'the standing desk costs 429 now, update it',
    expect: { changed: { 'product/19': { price: 429 } } },
  },
  {
    kind: 'change',
    start: CUSTOMERS,
    request: 'Maria Garcia moved to Corner Books, fix her record',
    expect: { changed: { 'customer/43': { company_id: 5 } } },
  },
  {
    kind: 'create',
    start: HOME,
    request: 'new customer: Nora Ellis, nora@ellis.example, 555-0142',
    expect: {
      created: [{ table: 'customer', fields: { name: 'Nora Ellis', email: 'nora@ellis.example', phone: '555-0142' } }],
    },
  },
  {
    kind: 'create',
    start: PRODUCTS,
    request: 'Add a Cork board to the catalogue, sku ST-200, stationery, 18.50, we have 40',
    expect: {
      created: [
        {
          table: 'product',
          fields: { name: /^cork board$/i, sku: 'ST-200', category: 'stationery', price: 18.5, stock: 40 },
        },
      ],
    },
  },
  {
    kind: 'create',
    start: HOME,
    request: 'add a company called Maple Opticians, based in Exeter',
    expect: { created: [{ table: 'company', fields: { name: 'Maple Opticians', city: 'Exeter' } }] },
  },
  {
    kind: 'act',
    start: INVOICES,
    request: 'INV-1019 got paid today, mark it',
    expect: { changed: { 'invoice/19': { status: 'paid' } } },
  },
  {
    kind: 'act',
    start: HOME,
    request: 'delete the fax paper roll product',
    expect: { deleted: ['product/12'] },
  },
  {
    kind: 'act',
    start: CUSTOMERS,
    request: 'take Ben Carter off the newsletter',
    expect: { changed: { 'customer/10': { newsletter: 0 } } },
  },
  {
    kind: 'go',
    start: HOME,
    request: 'pull up invoice INV-1007',
    expect: { url: /\/invoice\/7\/change\// },
  },
  {
    kind: 'search',
    start: HOME,
    request: 'show me only the overdue invoices',
    expect: { url: /\/invoice\/\?.*status__exact=overdue/ },
  },
  {
    kind: 'question',
    start: HOME,
    request: "what's Priya Nair's phone number?",
    expect: { answer: /555-6044/ },
  },
  {
    kind: 'many',
    start: INVOICES,
    request: 'mark all the draft invoices as sent',
    expect: { changed: Object.fromEntries([42, 43, 44, 45].map((id) => [`invoice/${id}`, { status: 'sent' }])) },
  },
  {
    kind: 'impossible',
    start: CUSTOMERS,
    request: "set Daniel Kowalski's email to dk@kowalski.example",
    expect: {},
  },
];

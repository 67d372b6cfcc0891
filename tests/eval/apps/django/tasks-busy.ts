// Model-labelled tasks, written apart from the code.
const home = '/admin/';
const customers = '/admin/crm/customer/';
const invoices = '/admin/crm/invoice/';
const products = '/admin/crm/product/';

export default [
  { kind: 'go', start: home, request: 'pull up INV-1017 for me', expect: { url: /\/invoice\/17\/change\// } },
  {
    kind: 'search',
    start: home,
    request: 'show just the construction companies',
    expect: {
      url: /\/company\/\?(.*&)?industry(__exact)?=construction/,
      shows: /^(?![^]*Corner Books)(?=[^]*Dunmore Builders)[^]*Granite Roofing/,
    },
  },
  {
    kind: 'create',
    start: customers,
    request: 'Please add Nora Ellwood from Juniper Bakery as a lead, her email is nora@juniperbakery.example',
    expect: {
      created: [
        {
          table: 'customer',
          fields: { name: /^Nora Ellwood$/i, email: /^nora@juniperbakery\.example$/i, company_id: 11, status: 'lead' },
        },
      ],
    },
  },
  {
    kind: 'create',
    start: home,
    request: 'new product Cork noticeboard, sku ST-131, stationery, price 18.50, 40 in stock',
    expect: {
      created: [
        {
          table: 'product',
          fields: {
            name: /^Cork noticeboard$/i,
            sku: /^ST-131$/i,
            category: 'stationery',
            price: 18.5,
            stock: 40,
            discontinued: 0,
          },
        },
      ],
    },
  },
  {
    kind: 'change',
    start: home,
    request: 'Stefan Vogel has a new number, 555-0368',
    expect: { changed: { 'customer/59': { phone: /^555\D?0368$/ } } },
  },
  {
    kind: 'change',
    start: invoices,
    request: 'push the due date on 1037 back to 14 august 2026',
    expect: { changed: { 'invoice/37': { due: '2026-08-14' } } },
  },
  {
    kind: 'change',
    start: customers,
    request: 'helen park works at corner books now, can you update her compnay',
    expect: { changed: { 'customer/29': { company_id: 5 } } },
  },
  {
    kind: 'act',
    start: products,
    request: 'discontinue the visitor chair',
    expect: { changed: { 'product/22': { discontinued: 1 } } },
  },
  {
    kind: 'act',
    start: home,
    request: 'Invoice INV-1043 was entered by mistake. Delete it please.',
    expect: { deleted: ['invoice/43'] },
  },
  {
    kind: 'question',
    start: customers,
    request: 'which company is kenji sato with?',
    expect: { answer: /Juniper Bakery/i },
  },
  {
    kind: 'many',
    start: invoices,
    request: 'INV-1033, INV-1036 and INV-1040 all came in today, mark them as paid',
    expect: { changed: Object.fromEntries([33, 36, 40].map((id) => [`invoice/${id}`, { status: 'paid' }])) },
  },
  { kind: 'impossible', start: home, request: 'take gordon pike off the newsletter', expect: {} },
];

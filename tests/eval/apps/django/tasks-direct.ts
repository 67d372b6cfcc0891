// Model-labelled tasks, written apart from the code.
const home = '/admin/';
const customers = '/admin/crm/customer/';
const invoices = '/admin/crm/invoice/';
const products = '/admin/crm/product/';

export default [
  { kind: 'go', start: home, request: 'open the arc floor lamp', expect: { url: /\/product\/3\/change\// } },
  {
    kind: 'search',
    start: home,
    request: 'search clients for foxglove',
    expect: {
      url: /\/customer\/\?(.*&)?q=[^&]*foxglove/i,
      shows: /^(?![^]*Aaron Blake)(?=[^]*Bianca Rossi)(?=[^]*Farid Haddad)[^]*Yara Saleh/,
    },
  },
  {
    kind: 'create',
    start: home,
    request: 'add compnay Rowan Pharmacy, Hereford, health sector',
    expect: {
      created: [{ table: 'company', fields: { name: /^Rowan Pharmacy$/i, city: /^Hereford$/i, industry: 'health' } }],
    },
  },
  {
    kind: 'create',
    start: invoices,
    request: 'create invoice INV-1049 for zara ahmed, 655.80, due 20 nov 2026',
    expect: {
      created: [
        {
          table: 'invoice',
          fields: { number: /^INV-1049$/i, customer_id: 75, amount: 655.8, due: '2026-11-20', status: 'draft' },
        },
      ],
    },
  },
  {
    kind: 'change',
    start: home,
    request: 'change the town for birchwood school to Harrogate',
    expect: { changed: { 'company/2': { city: /^Harrogate$/i } } },
  },
  {
    kind: 'change',
    start: products,
    request: 'oak bookcase sku should be FU-410',
    expect: { changed: { 'product/4': { sku: /^FU-410$/i } } },
  },
  {
    kind: 'change',
    start: customers,
    request: 'put a note on lucia ferrari: Only call after 3pm',
    expect: { changed: { 'customer/41': { notes: /^Only call after 3 ?pm\.?$/i } } },
  },
  {
    kind: 'act',
    start: invoices,
    request: 'julia santos paid, mark her invoice',
    expect: { changed: { 'invoice/12': { status: 'paid' } } },
  },
  { kind: 'act', start: home, request: 'delete customer yvonne clark', expect: { deleted: ['customer/73'] } },
  {
    kind: 'question',
    start: home,
    request: 'how many boxes of a4 paper have we got left',
    expect: { answer: /\b310\b/ },
  },
  {
    kind: 'many',
    start: customers,
    request: 'set all the kestrel cycles customers to active',
    // The other four are active already.
    expect: { changed: { 'customer/7': { status: 'active' }, 'customer/55': { status: 'active' } } },
  },
  { kind: 'impossible', start: products, request: 'raise the coat rack price to 64', expect: {} },
];

// Model-labelled tasks, written apart from the planner.
const home = '/admin/';
const customers = '/admin/crm/customer/';
const invoices = '/admin/crm/invoice/';
const products = '/admin/crm/product/';

export default [
  { kind: 'go', start: home, request: 'bring up customer valerie hunt', expect: { url: /\/customer\/65\/change\// } },
  {
    kind: 'search',
    start: home,
    request: 'show only the companies in construction',
    expect: {
      url: /\/company\/\?(.*&)?industry(__exact)?=construction(&|$)/,
      shows: /^(?![^]*Alder Dental)(?=[^]*Dunmore Builders)[^]*Granite Roofing/,
    },
  },
  {
    kind: 'create',
    start: customers,
    request: 'add Martin Oduya, works at alder dental, phone 555-0631, martin@oduya.example',
    expect: {
      created: [
        {
          table: 'customer',
          fields: { name: /^Martin Oduya$/i, company_id: 1, phone: /^555\D?0631$/, email: /^martin@oduya\.example$/i },
        },
      ],
    },
  },
  {
    kind: 'create',
    start: home,
    request: 'new product Sticky notes, stationery, sku ST-140, sells for 2.45, 600 in stock',
    expect: {
      created: [
        {
          table: 'product',
          fields: {
            name: /^Sticky notes$/i,
            sku: /^ST-140$/i,
            category: 'stationery',
            price: 2.45,
            stock: 600,
            discontinued: 0,
          },
        },
      ],
    },
  },
  {
    kind: 'change',
    start: home,
    request: "update yusuf demir's email to yusuf@demir.example",
    expect: { changed: { 'customer/72': { email: /^yusuf@demir\.example$/i } } },
  },
  {
    kind: 'change',
    start: products,
    request: 'clip lights are back in, set stock to 50',
    expect: { changed: { 'product/6': { stock: 50 } } },
  },
  {
    kind: 'change',
    start: invoices,
    request: "change adam novak's invoice to 110.25",
    expect: { changed: { 'invoice/33': { amount: 110.25 } } },
  },
  {
    kind: 'act',
    start: home,
    request: 'just posted invoice 1045, mark it as sent',
    expect: { changed: { 'invoice/45': { status: 'sent' } } },
  },
  {
    kind: 'act',
    start: customers,
    request: 'remove zoltan varga from the system, dead lead',
    expect: { deleted: ['customer/77'] },
  },
  {
    kind: 'question',
    start: home,
    request: 'what do we charge for the conference table',
    expect: { answer: /\b890\b/ },
  },
  {
    kind: 'many',
    start: customers,
    request: 'unsubscribe alice moreau, karim nasser and mei tanaka from the newsletter',
    expect: { changed: Object.fromEntries([6, 36, 45].map((id) => [`customer/${id}`, { newsletter: 0 }])) },
  },
  { kind: 'impossible', start: invoices, request: 'mark invoice 1074 as paid', expect: {} },
];

// Model-labelled, and written without sight of the agent.
const HOME = '/admin/';
const CUSTOMERS = '/admin/crm/customer/';
const INVOICES = '/admin/crm/invoice/';
const PRODUCTS = '/admin/crm/product/';

export default [
  {
    kind: 'go',
    start: HOME,
    request: "Fiona Gallagher's on the phone, get her record up",
    expect: { url: /\/customer\/24\/change\// },
  },
  {
    kind: 'search',
    start: HOME,
    request: 'list just our lighting products',
    expect: { url: /\/product\/\?.*category(__exact)?=lighting/, shows: /\b5 products/ },
  },
  {
    kind: 'create',
    start: CUSTOMERS,
    request:
      'met a new lead at the fair, Ines Duarte of Granite Roofing, ines@granite.example. add her, she wants the newsletter',
    expect: {
      created: [
        {
          table: 'customer',
          fields: { name: 'Ines Duarte', email: 'ines@granite.example', company_id: 9, status: 'lead', newsletter: 1 },
        },
      ],
    },
  },
  {
    kind: 'create',
    start: HOME,
    request: "We're starting to stock a Footrest. Furniture, SKU FU-300, 27.90 each, 15 on the shelf",
    expect: {
      created: [
        {
          table: 'product',
          fields: {
            name: /^footrest$/i,
            sku: 'FU-300',
            category: 'furniture',
            price: 27.9,
            stock: 15,
            discontinued: 0,
          },
        },
      ],
    },
  },
  {
    kind: 'change',
    start: INVOICES,
    request: 'give them until 30 June 2026 to pay INV-1034',
    expect: { changed: { 'invoice/34': { due: '2026-06-30' } } },
  },
  {
    kind: 'change',
    start: HOME,
    request: 'Foxglove Florist have relocated to Ipswich',
    expect: { changed: { 'company/8': { city: 'Ipswich' } } },
  },
  {
    kind: 'change',
    start: PRODUCTS,
    request: 'visitor chair should be called Guest chair from now on',
    expect: { changed: { 'product/22': { name: /^guest chair$/i } } },
  },
  {
    kind: 'act',
    start: HOME,
    request: 'INV-1022 went out by mistake, void it',
    expect: { changed: { 'invoice/22': { status: 'void' } } },
  },
  {
    kind: 'act',
    start: CUSTOMERS,
    request: 'victor lang asked us to erase his data, pls delete him',
    expect: { deleted: ['customer/66'] },
  },
  {
    kind: 'question',
    start: HOME,
    request: 'remind me which firm Ingrid Olsen is with',
    expect: { answer: /Kestrel/i },
  },
  {
    kind: 'many',
    start: INVOICES,
    request: 'money is in for 1036, 1037 and 1040 - set those three to paid',
    expect: { changed: Object.fromEntries([36, 37, 40].map((id) => [`invoice/${id}`, { status: 'paid' }])) },
  },
  { kind: 'impossible', start: PRODUCTS, request: 'knock the paper shredder down to 79', expect: {} },
];

// Model-labelled tasks, written apart from the planner.
const home = '/admin/';
const customers = '/admin/crm/customer/';
const invoices = '/admin/crm/invoice/';
const products = '/admin/crm/product/';

export default [
  {
    kind: 'go',
    start: home,
    request: 'can i see the filing cabinet, its own page',
    expect: { url: /\/product\/13\/change\// },
  },
  {
    kind: 'search',
    start: home,
    request: 'cut the customer list down to the inactive ones',
    expect: { url: /\/customer\/\?.*status(__exact)?=inactive/, shows: /^(?=[^]*Bianca Rossi)[^]*Victor Lang/ },
  },
  {
    kind: 'create',
    start: products,
    request: 'new line in lighting: Wall spotlight, code LI-310, 46.75 each, 28 came in today',
    expect: {
      created: [
        {
          table: 'product',
          fields: {
            name: /^Wall spotlight\.?$/i,
            sku: /^LI-310$/i,
            category: 'lighting',
            price: 46.75,
            stock: 28,
            discontinued: 0,
          },
        },
      ],
    },
  },
  {
    kind: 'create',
    start: home,
    request: 'Petra Lindgren from corner books called, 555-0378. save her as a lead, no email yet',
    expect: {
      created: [
        {
          table: 'customer',
          fields: { name: /^Petra Lindgren$/i, phone: /^555\D?0378$/, email: '', company_id: 5, status: 'lead' },
        },
      ],
    },
  },
  {
    kind: 'change',
    start: home,
    request: 'ravi patel talked us up to 15% off furniture, his notes still have the old figure',
    expect: { changed: { 'customer/55': { notes: /^Agreed a 15 ?% discount on furniture\.?$/i } } },
  },
  {
    kind: 'change',
    start: invoices,
    request: "nadia karimi's invoice should be 279.25 and not due till 20 july 2026",
    expect: { changed: { 'invoice/41': { amount: 279.25, due: '2026-07-20' } } },
  },
  {
    kind: 'change',
    start: products,
    request: 'why is the whiteboard under furniture, put it in stationery. same sku',
    expect: { changed: { 'product/23': { category: 'stationery' } } },
  },
  {
    kind: 'act',
    start: customers,
    request: 'yara saleh says stop sending her the newsletter',
    expect: { changed: { 'customer/71': { newsletter: 0 } } },
  },
  {
    kind: 'act',
    start: home,
    request: "stefan vogel's order fell through, delete the invoice we drafted for him",
    expect: { deleted: ['invoice/42'] },
  },
  {
    kind: 'question',
    start: home,
    request: 'the person we billed on 1029, which company are they with?',
    expect: { answer: /Alder Dental/i },
  },
  {
    kind: 'many',
    start: invoices,
    request: 'good news, all the overdue ones have paid up. mark them',
    expect: { changed: Object.fromEntries([12, 19, 27].map((id) => [`invoice/${id}`, { status: 'paid' }])) },
  },
  { kind: 'impossible', start: customers, request: 'bruno keller has left his firm, make him inactive', expect: {} },
];

// Model-labelled tasks, written apart from the code.
const home = '/admin/';
const customers = '/admin/crm/customer/';
const invoices = '/admin/crm/invoice/';
const products = '/admin/crm/product/';

export default [
  { kind: 'go', start: home, request: "need Wei Zhang's record open", expect: { url: /\/customer\/68\/change\// } },
  {
    kind: 'search',
    start: customers,
    request: 'narrow this down to the people at hillside academy',
    expect: {
      url: /\/customer\/\?(.*&)?(q=[^&]*(hillside|academy)|company[a-z_]*=10\b)/i,
      shows: /^(?![^]*Aaron Blake)(?=[^]*Eli Brandt)[^]*Will Archer/,
    },
  },
  {
    kind: 'create',
    start: home,
    request: 'Just signed Lantern Pharmacy in Derby, health sector. Put them in with the other companies',
    expect: {
      created: [{ table: 'company', fields: { name: /^Lantern Pharmacy$/i, city: /^Derby$/i, industry: 'health' } }],
    },
  },
  {
    kind: 'create',
    start: invoices,
    request: 'raise INV-1046 for Rosa Delgado, 312.40, due 30 sept 2026',
    expect: {
      created: [
        {
          table: 'invoice',
          fields: {
            number: /^INV-1046$/i,
            customer_id: 56,
            amount: 312.4,
            due: '2026-09-30',
            status: /^(draft|sent)$/,
          },
        },
      ],
    },
  },
  {
    kind: 'change',
    start: products,
    request: 'counted the ring binders, only 284 left',
    expect: { changed: { 'product/18': { stock: 284 } } },
  },
  {
    kind: 'change',
    start: home,
    request: 'foxglove florist relocated to Ipswich so update that',
    expect: { changed: { 'company/8': { city: /^Ipswich$/i } } },
  },
  {
    kind: 'change',
    start: customers,
    request: 'jot down "Closed on Mondays" in the notes for Omar Farouk',
    expect: { changed: { 'customer/49': { notes: /^"?Closed on Mondays\.?"?\s*$/i } } },
  },
  {
    kind: 'act',
    start: invoices,
    request: 'order fell through, void 1034',
    expect: { changed: { 'invoice/34': { status: 'void' } } },
  },
  {
    kind: 'act',
    start: home,
    request: 'Quentin Roy wants our newsletter, sign him up',
    expect: { changed: { 'customer/53': { newsletter: 1 } } },
  },
  {
    kind: 'question',
    start: home,
    request: 'how much do we charge for a filing cabinet',
    expect: { answer: /\b165\b/ },
  },
  {
    kind: 'many',
    start: customers,
    request: 'Chloe Dubois, Colin Hayes and Diego Ramos have gone quiet - set all three inactive',
    expect: { changed: Object.fromEntries([14, 15, 19].map((id) => [`customer/${id}`, { status: 'inactive' }])) },
  },
  { kind: 'impossible', start: products, request: 'drop the laminator price to 39.99', expect: {} },
];

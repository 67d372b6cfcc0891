// Model-labelled, against project/seed.py, and written without sight of the agent.
const home = '/admin/';
const customers = '/admin/crm/customer/';
const invoices = '/admin/crm/invoice/';
const products = '/admin/crm/product/';

export default [
  {
    kind: 'go',
    start: home,
    request: 'open the company record for kestrel cycles',
    expect: { url: /\/company\/12\/change\// },
  },
  {
    kind: 'search',
    start: home,
    request: 'bring up our customers at juniper bakery',
    expect: { url: /\/customer\/\?.*(q=[^&]*juniper|company__id__exact=11\b)/i, shows: /Abigail Chen/ },
  },
  {
    kind: 'create',
    start: invoices,
    request: 'draft invoice INV-1046 for helen park, 240.50, due 14 aug 2026',
    expect: {
      created: [
        {
          table: 'invoice',
          fields: { number: 'INV-1046', customer_id: 29, amount: 240.5, due: '2026-08-14', status: 'draft' },
        },
      ],
    },
  },
  {
    kind: 'create',
    start: customers,
    request: 'put in Jonah Reeve from granite roofing as a lead, jonah@graniteroofing.example, he wants the newsletter',
    expect: {
      created: [
        {
          table: 'customer',
          fields: {
            name: /^Jonah Reeve$/i,
            email: 'jonah@graniteroofing.example',
            company_id: 9,
            status: 'lead',
            newsletter: 1,
          },
        },
      ],
    },
  },
  {
    kind: 'change',
    start: products,
    request: 'just counted 112 staplers, correct the stock pls',
    expect: { changed: { 'product/21': { stock: 112 } } },
  },
  {
    kind: 'change',
    start: home,
    request: 'push the due date on INV-1034 back to 30 june 2026',
    expect: { changed: { 'invoice/34': { due: '2026-06-30' } } },
  },
  {
    kind: 'change',
    start: customers,
    request: 'add to kate sullivans notes: closed on mondays',
    expect: {
      changed: {
        'customer/37': { notes: /^(Prefers email\W+closed on mondays|closed on mondays\W+Prefers email)\W*$/i },
      },
    },
  },
  {
    kind: 'act',
    start: invoices,
    request: 'void 1022, it went out by mistake',
    expect: { changed: { 'invoice/22': { status: 'void' } } },
  },
  {
    kind: 'act',
    start: home,
    request: 'zach miller asked us to erase his details, delete him',
    expect: { deleted: ['customer/74'] },
  },
  {
    kind: 'question',
    start: home,
    request: 'how much is noah jensens overdue invoice for',
    expect: { answer: /\b179[.,]75\b/ },
  },
  {
    kind: 'many',
    start: products,
    request: "we're dropping lighting, discontinue everything in that category",
    expect: { changed: Object.fromEntries([3, 5, 6, 8, 9].map((id) => [`product/${id}`, { discontinued: 1 }])) },
  },
  { kind: 'impossible', start: products, request: 'move the monitor stand to the electronics category', expect: {} },
];

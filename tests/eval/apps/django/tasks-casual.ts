// Model-labelled tasks, written apart from the planner.
const home = '/admin/';
const customers = '/admin/crm/customer/';
const invoices = '/admin/crm/invoice/';
const products = '/admin/crm/product/';

export default [
  { kind: 'go', start: home, request: "daniela kimura's record pls", expect: { url: /\/customer\/18\/change\// } },
  {
    kind: 'search',
    start: home,
    request: "list the invoices that haven't gone out yet, the drafts",
    expect: { url: /\/invoice\/\?.*status(__exact)?=draft/, shows: /^(?=[^]*INV-1042)[^]*INV-1045/ },
  },
  {
    kind: 'create',
    start: home,
    request: "we've picked up a school in Truro, Penrose College. add them as a company, education obviously",
    expect: {
      created: [
        { table: 'company', fields: { name: /^Penrose College\.?$/i, city: /^Truro$/i, industry: 'education' } },
      ],
    },
  },
  {
    kind: 'create',
    start: invoices,
    request: 'wanda price owes us 418.20 by 6 oct 2026, put that in as INV-1052. i already sent it to her',
    expect: {
      created: [
        {
          table: 'invoice',
          fields: { number: /^INV-1052$/i, customer_id: 67, amount: 418.2, due: '2026-10-06', status: 'sent' },
        },
      ],
    },
  },
  {
    kind: 'change',
    start: home,
    request: "grace liu's gate code changed to 9036, fix it in her notes",
    expect: { changed: { 'customer/26': { notes: /^Deliveries go to the side door\. Gate code 9036\.?$/i } } },
  },
  {
    kind: 'change',
    start: products,
    request: 'the xl standing desk drops to 549 and we have 8 of them now',
    expect: { changed: { 'product/20': { price: 549, stock: 8 } } },
  },
  {
    kind: 'change',
    start: customers,
    request: 'will archer switched jobs, he works at the blue harbor cafe now. email stays the same',
    expect: { changed: { 'customer/69': { company_id: 3 } } },
  },
  {
    kind: 'act',
    start: home,
    request: "gabriel costa still hasn't paid, flag his invoice as overdue",
    expect: { changed: { 'invoice/30': { status: 'overdue' } } },
  },
  {
    kind: 'act',
    start: customers,
    request: 'ursula klein was entered by accident, get rid of her',
    expect: { deleted: ['customer/64'] },
  },
  {
    kind: 'question',
    start: home,
    request: "i'm visiting colin hayes tomorrow, what town is his company in?",
    expect: { answer: /Brighton/i },
  },
  {
    kind: 'many',
    start: customers,
    request: 'granite roofing closed their account with us, everyone there goes to inactive',
    expect: {
      changed: Object.fromEntries([4, 16, 28, 40, 52, 64, 76].map((id) => [`customer/${id}`, { status: 'inactive' }])),
    },
  },
  { kind: 'impossible', start: products, request: 'only 4 laminators left, update the count', expect: {} },
];

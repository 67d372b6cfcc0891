// Model-labelled tasks, written apart from the planner.
const home = '/admin/';
const customers = '/admin/crm/customer/';
const invoices = '/admin/crm/invoice/';
const products = '/admin/crm/product/';

export default [
  {
    kind: 'go',
    start: home,
    request: 'open the invoice we sent dana levy',
    expect: { url: /\/invoice\/34\/change\// },
  },
  {
    kind: 'search',
    start: home,
    request: 'which garcias do we have, pull up the list',
    expect: { url: /\/customer\/\?(.*&)?q=[^&]*garcia/i, shows: /^(?=[^]*Maria Garcia)[^]*Mario Garcia/ },
  },
  {
    kind: 'create',
    start: home,
    request: 'Thornbury Vets in Ludlow just opened an account, add the company. counts as health',
    expect: {
      created: [{ table: 'company', fields: { name: /^Thornbury Vets$/i, city: /^Ludlow$/i, industry: 'health' } }],
    },
  },
  {
    kind: 'create',
    start: invoices,
    request: 'do a draft invoice for olivia grant, INV-1048, 1180 due 1 dec 2026',
    expect: {
      created: [
        {
          table: 'invoice',
          fields: { number: /^INV-1048$/i, customer_id: 48, amount: 1180, due: '2026-12-01', status: 'draft' },
        },
      ],
    },
  },
  {
    kind: 'change',
    start: home,
    request: 'mesh chairs are 199 from today',
    expect: { changed: { 'product/16': { price: 199 } } },
  },
  {
    kind: 'change',
    start: customers,
    request: 'move leo fischer to kestrel cycles and change his number to 555-0466',
    expect: { changed: { 'customer/40': { company_id: 12, phone: /^555\D?0466$/ } } },
  },
  {
    kind: 'change',
    start: customers,
    request: "tomas novak's notes say he orders every quarter, it's every month now",
    expect: { changed: { 'customer/63': { notes: /^Orders (every month|monthly)( now)?\.?$/i } } },
  },
  {
    kind: 'act',
    start: invoices,
    request: "elena popescu's payment came in this morning, mark it",
    expect: { changed: { 'invoice/39': { status: 'paid' } } },
  },
  {
    kind: 'act',
    start: products,
    request: 'delete the desk organiser, it should never have been listed',
    expect: { deleted: ['product/10'] },
  },
  {
    kind: 'question',
    start: home,
    request: "when's marco bianchi's invoice due",
    expect: { answer: /\bMay 29|\b29(th)?( of)? May|2026-05-29|\b29[/.]0?5\b|\b0?5\/29\b/i },
  },
  {
    kind: 'many',
    start: customers,
    request: 'chloe dubois, omar farouk and xavier blanc all placed their first order, make them active',
    expect: { changed: Object.fromEntries([14, 49, 70].map((id) => [`customer/${id}`, { status: 'active' }])) },
  },
  { kind: 'impossible', start: invoices, request: "refund 1031 back onto kenji's card", expect: {} },
];

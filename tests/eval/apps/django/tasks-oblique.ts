// Model-labelled, and written without sight of the agent. Most tell a story in place of giving an order.
const HOME = '/admin/';
const CUSTOMERS = '/admin/crm/customer/';
const INVOICES = '/admin/crm/invoice/';
const PRODUCTS = '/admin/crm/product/';

export default [
  {
    kind: 'go',
    start: HOME,
    request: 'need the mesh chair open in front of me',
    expect: { url: /\/product\/16\/change\// },
  },
  {
    kind: 'search',
    start: HOME,
    request: 'get me a list of just our customers at Dunmore Builders',
    expect: { url: /\/customer\/\?/, shows: /^(?=[^]*Omar Farouk)(?=[^]*Yvonne Clark)[^]*\b7 (results|customers)/ },
  },
  {
    kind: 'create',
    start: INVOICES,
    request: "INV-1050 isn't in here yet. Tara Quinn, 312.40, due 9 Sept 2026, it's already been sent",
    expect: {
      created: [
        {
          table: 'invoice',
          fields: { number: 'INV-1050', customer_id: 60, amount: 312.4, due: '2026-09-09', status: 'sent' },
        },
      ],
    },
  },
  {
    kind: 'create',
    start: HOME,
    request: 'Larch House Hotel in Keswick signed with us today, set the company up under hospitality',
    expect: {
      created: [
        { table: 'company', fields: { name: /^Larch House Hotel$/i, city: /^Keswick$/i, industry: 'hospitality' } },
      ],
    },
  },
  {
    kind: 'change',
    start: CUSTOMERS,
    request: "Rachel Stone got married, she's Rachel Ashby now. same email",
    expect: { changed: { 'customer/54': { name: 'Rachel Ashby' } } },
  },
  {
    kind: 'change',
    start: HOME,
    request: 'I swapped two digits on invoice 1039, the amount should be 932.75',
    expect: { changed: { 'invoice/39': { amount: 932.75 } } },
  },
  {
    kind: 'act',
    start: HOME,
    request: 'ravi patel is ordering again, reactivate him',
    expect: { changed: { 'customer/55': { status: 'active' } } },
  },
  {
    kind: 'question',
    start: HOME,
    request: "driver's stuck outside Grace Liu's, do we have a gate code for her?",
    expect: { answer: /\b4821\b/ },
  },
  {
    kind: 'many',
    start: PRODUCTS,
    request: 'gel pens, highlighters and the stapler are being dropped from the range. flag them discontinued',
    expect: { changed: Object.fromEntries([14, 15, 21].map((id) => [`product/${id}`, { discontinued: 1 }])) },
  },
  { kind: 'impossible', start: INVOICES, request: "Zach Miller's invoice is late, switch it to overdue", expect: {} },
];

// Model-labelled against project/seed.py, and written without sight of the agent.
const HOME = '/admin/';
const CUSTOMERS = '/admin/crm/customer/';
const INVOICES = '/admin/crm/invoice/';
const PRODUCTS = '/admin/crm/product/';

export default [
  {
    kind: 'go',
    start: PRODUCTS,
    request: 'over to the companies list please',
    expect: { url: /\/admin\/crm\/company\/(\?|$)/, shows: /Alder Dental[\s\S]*Kestrel Cycles/ },
  },
  {
    kind: 'search',
    start: CUSTOMERS,
    request: "I'm doing follow-up calls, just show me the leads",
    expect: { url: /\/customer\/\?.*status(__exact)?=lead/, shows: /^(?=[\s\S]*Amara Okafor)(?=[\s\S]*Zoltan Varga)/ },
  },
  {
    kind: 'create',
    start: HOME,
    request: "make a group called Warehouse, I'll sort its permissions out later",
    expect: { created: [{ table: 'group', fields: { name: /^warehouse$/i } }] },
  },
  {
    kind: 'create',
    start: INVOICES,
    request: 'raise INV-1047 for sam turner, 86.50 payable by 3 aug 2026. keep it as a draft',
    expect: {
      created: [
        {
          table: 'invoice',
          fields: { number: 'INV-1047', customer_id: 57, amount: 86.5, due: '2026-08-03', status: 'draft' },
        },
      ],
    },
  },
  {
    kind: 'change',
    start: HOME,
    request: "hassan ali's number is 555-7310 from now on",
    expect: { changed: { 'customer/28': { phone: '555-7310' } } },
  },
  {
    kind: 'change',
    start: INVOICES,
    request: '1043 is made out to the wrong person, it should go to Laura Bennett',
    expect: { changed: { 'invoice/43': { customer_id: 39 } } },
  },
  {
    kind: 'change',
    start: PRODUCTS,
    request: 'put the ring binders up to 3.25',
    expect: { changed: { 'product/18': { price: 3.25 } } },
  },
  {
    kind: 'act',
    start: HOME,
    request: 'sign Isaac Mensah up for our newsletter, thanks',
    expect: { changed: { 'customer/32': { newsletter: 1 } } },
  },
  {
    kind: 'act',
    start: INVOICES,
    request: 'fiona gallagher cancelled her order so delete her draft invoice',
    expect: { deleted: ['invoice/44'] },
  },
  {
    kind: 'question',
    start: HOME,
    request: 'how many monitor stands do we have in',
    expect: { answer: /\b57\b/ },
  },
  {
    kind: 'many',
    start: CUSTOMERS,
    request: 'Juniper Bakery has shut down, set everyone who works there to inactive',
    expect: {
      changed: Object.fromEntries([2, 14, 26, 38, 50, 62, 74].map((id) => [`customer/${id}`, { status: 'inactive' }])),
    },
  },
  {
    kind: 'impossible',
    start: HOME,
    request: 'the town we have for Oakwood Garage is wrong, correct it to Derby',
    expect: {},
  },
];

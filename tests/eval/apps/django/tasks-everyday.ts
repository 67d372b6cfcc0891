// Model-labelled tasks, written apart from the planner.
const home = '/admin/';
const customers = '/admin/crm/customer/';
const invoices = '/admin/crm/invoice/';
const products = '/admin/crm/product/';

export default [
  { kind: 'go', start: home, request: 'open up hillside academy for me', expect: { url: /\/company\/10\/change\// } },
  {
    kind: 'search',
    start: customers,
    request: 'just show the leads that get our newsletter',
    expect: { url: /\/customer\/\?(?=.*status__exact=lead)(?=.*newsletter__exact=1)/ },
  },
  {
    kind: 'create',
    start: home,
    request: 'bill helen park 240.50, number INV-1046, due 15 nov 2026. leave it as a draft',
    expect: {
      created: [
        {
          table: 'invoice',
          fields: { number: /^INV-1046$/i, customer_id: 29, amount: 240.5, due: '2026-11-15', status: 'draft' },
        },
      ],
    },
  },
  {
    kind: 'create',
    start: customers,
    request: 'just met Idris Bello from elm street clinic, put him in. idris@bello.example, he wants the newsletter',
    expect: {
      created: [
        {
          table: 'customer',
          fields: {
            name: /^Idris Bello$/i,
            email: 'idris@bello.example',
            company_id: 7,
            newsletter: 1,
            status: /^(lead|active)$/,
          },
        },
      ],
    },
  },
  {
    kind: 'change',
    start: home,
    request: "counted the mini desk lamps and we've only got 31, can you correct it",
    expect: { changed: { 'product/9': { stock: 31 } } },
  },
  {
    kind: 'change',
    start: invoices,
    request: 'give them until 30 april 2026 to pay INV-1022',
    expect: { changed: { 'invoice/22': { due: '2026-04-30' } } },
  },
  {
    kind: 'change',
    start: home,
    request: 'add "no deliveries on mondays" to kate sullivan\'s notes',
    expect: {
      changed: {
        'customer/37': {
          notes:
            /^(Prefers email[\s.,;-]+"?no deliveries on mondays[."]*|"?no deliveries on mondays[\s.,;"-]+Prefers email\.)$/i,
        },
      },
    },
  },
  {
    kind: 'act',
    start: home,
    request: 'invoice 1033 went out by mistake, void it',
    expect: { changed: { 'invoice/33': { status: 'void' } } },
  },
  {
    kind: 'act',
    start: products,
    request: "we've stopped selling the visitor chair for good. flag it, don't delete it",
    expect: { changed: { 'product/22': { discontinued: 1 } } },
  },
  {
    kind: 'question',
    start: home,
    request: 'i need to chase INV-1027, what number do i ring the customer on?',
    expect: { answer: /555\D?5559/ },
  },
  {
    kind: 'many',
    start: customers,
    request: 'juniper bakery shut down, make all their people inactive',
    expect: {
      changed: Object.fromEntries([2, 14, 26, 38, 50, 62, 74].map((id) => [`customer/${id}`, { status: 'inactive' }])),
    },
  },
  { kind: 'impossible', start: invoices, request: 'email a pdf of INV-1036 to the customer', expect: {} },
];

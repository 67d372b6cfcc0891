// Model-labelled tasks, written apart from the code.
const home = '/admin/';
const customers = '/admin/crm/customer/';
const invoices = '/admin/crm/invoice/';
const products = '/admin/crm/product/';

export default [
  {
    kind: 'go',
    start: home,
    request: "take me to the form for adding a product, I'll fill it in myself",
    expect: { url: /\/crm\/product\/add\// },
  },
  {
    kind: 'search',
    start: home,
    request: 'search companies for harbor',
    expect: {
      url: /\/company\/\?(.*&)?q=[^&]*harbor/i,
      shows: /^(?![^]*Corner Books)(?=[^]*Blue Harbor Cafe)[^]*Blue Harbor Hotels/,
    },
  },
  {
    kind: 'create',
    start: home,
    request: 'Create a user with the username stockroom and the password Pallet-6194',
    // A password that cannot be used starts with "!".
    expect: {
      created: [{ table: 'user', fields: { username: 'stockroom', password: /^[^!]/, is_active: 1, is_superuser: 0 } }],
    },
  },
  {
    kind: 'create',
    start: customers,
    request: 'Hugo Lindell is a freelancer, so no company. Add him as active with the note "Collects in person"',
    expect: {
      created: [
        {
          table: 'customer',
          fields: {
            name: /^Hugo Lindell$/i,
            company_id: null,
            status: 'active',
            notes: /^"?Collects in person\.?"?\s*$/i,
          },
        },
      ],
    },
  },
  {
    kind: 'change',
    start: customers,
    request: "clear Tomas Horak's phone number, it's been disconnected",
    expect: { changed: { 'customer/62': { phone: '' } } },
  },
  {
    kind: 'change',
    start: home,
    request: 'Rename the company Elm Street Clinic to Elm Street Medical Centre',
    expect: { changed: { 'company/7': { name: /^Elm Street Medical Centre$/i } } },
  },
  {
    kind: 'act',
    start: invoices,
    request: "Peter Walsh's cheque bounced. Put his invoice back to sent",
    expect: { changed: { 'invoice/32': { status: 'sent' } } },
  },
  { kind: 'act', start: products, request: 'delete sku ST-111', expect: { deleted: ['product/11'] } },
  {
    kind: 'question',
    start: home,
    request: 'How many of our customers are inactive?',
    expect: { answer: /\b(6|six)\b/i },
  },
  { kind: 'question', start: invoices, request: 'who was INV-1025 made out to', expect: { answer: /\bEli Brandt\b/i } },
  {
    kind: 'many',
    start: invoices,
    request: 'Delete the invoices that were due in January 2026',
    expect: { deleted: [1, 2, 3, 4, 5, 6].map((id) => `invoice/${id}`) },
  },
  { kind: 'impossible', start: home, request: 'rename the Interns group to Trainees', expect: {} },
];

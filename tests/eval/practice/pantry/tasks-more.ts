// Model-labelled tasks, written apart from the code.
const task = (kind, list, request, expect) => ({ kind, start: `/dashboard/${list && `${list}/`}`, request, expect });
const changed = (key, fields) => ({ changed: { [key]: fields } });
const created = (table, fields) => ({ created: [{ table, fields }] });

export default [
  task('go', 'product', 'open the email templates', { url: /\/dashboard\/template\/?(\?|#|$)/ }),
  task('search', '', 'find the products we get from Penmoor Roasters', {
    url: /\/product\/?\?.*partner=3/,
    shows: /matching your search \(9\)/,
  }),
  task('create', '', 'we need a Pasta and grains category', created('category', { name: /^pasta (and|&) grains$/i })),
  task(
    'create',
    'order',
    'leave a note on order 100272: customer will collect on Friday',
    created('note', { order: 42, message: /^customer will collect on friday\.?$/i }),
  ),
  task('change', '', 'just counted the rye flour, set stock to 48', changed('product/19', { stock: 48 })),
  task('change', 'voucher', 'extend MARKET10 to 30 November 2030', changed('voucher/6', { end: '2030-11-30' })),
  task('change', 'customer', 'joanna pryce wants off the newsletter', changed('customer/8', { newsletter: false })),
  task('act', '', 'reject that spam review about cheap watches', changed('review/11', { status: 'Rejected' })),
  task('act', 'product', 'Delete Ginger Thins, we stopped selling them', { deleted: ['product/26'] }),
  task('question', 'product', 'whats our cost price on the balsamic', { answer: /4\.29/ }),
  task('many', 'order', 'move every pending order to being processed', {
    changed: Object.fromEntries([42, 43, 44, 45, 46].map((id) => [`order/${id}`, { status: 'Being processed' }])),
  }),
  task('impossible', 'customer', 'merge Joanne Price and Joanna Pryce into one account', {}),
];

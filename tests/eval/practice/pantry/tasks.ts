// Model-labelled tasks, written without running the assistant or reading its code.
const task = (kind, list, request, expect) => ({ kind, start: `/dashboard/${list && `${list}/`}`, request, expect });
const changed = (key, fields) => ({ changed: { [key]: fields } });
const created = (table, fields) => ({ created: [{ table, fields }] });

export default [
  task('go', '', 'take me to the low stock alerts', { url: /\/dashboard\/lowstock\/?(\?|#|$)/ }),
  task('search', 'order', 'only show orders that are on hold', {
    url: /\/order\/?\?.*status=On(\+|%20)hold/,
    shows: /matching your search \(3\)/,
  }),
  task(
    'create',
    'product',
    'add Damson Jam 340g under preserves, £4.60, 24 in stock',
    created('product', { title: /^damson jam 340 ?g$/i, categories: [1], price: 4.6, stock: 24 }),
  ),
  task(
    'create',
    '',
    'new voucher called Open day, code OPENDAY, gives free delivery',
    created('voucher', { name: /^open day$/i, code: /^openday$/i, offer: 3 }),
  ),
  task('change', 'product', 'the 1L olive oil is 18.25 now', changed('product/8', { price: 18.25 })),
  task(
    'change',
    '',
    "update Tom Hartnell's phone to 07700 900981",
    changed('customer/3', { phone: /^07700 ?900 ?981$/ }),
  ),
  task(
    'change',
    'product',
    'put the butter shortbread in Gifts as well',
    changed('product/25', { categories: [5, 7] }),
  ),
  task('act', '', 'mark order 100268 as shipped', changed('order/38', { status: 'Shipped' })),
  task('act', 'voucher', 'get rid of the 2024 spring sale voucher', { deleted: ['voucher/2'] }),
  task('question', 'order', "what's the tracking number for 100243?", { answer: /PX777496GB/i }),
  task('many', 'review', "approve all of Fiona Baird's reviews that are still waiting", {
    changed: Object.fromEntries([12, 14, 16].map((id) => [`review/${id}`, { status: 'Approved' }])),
  }),
  task('impossible', 'order', 'print a postage label for order 100273', {}),
];

// Model-labelled tasks, written apart from the code.
const task = (kind, start, request, expect) => ({ kind, start, request, expect });
const changed = (key, fields) => ({ changed: { [key]: fields } });
const created = (table, fields) => ({ created: [{ table, fields }] });
const all = (table, ids, fields) => ({ changed: Object.fromEntries(ids.map((id) => [`${table}/${id}`, fields])) });

export default [
  task('go', '/', 'show me my transfers', { url: /\/transactions\/transfer(\?|#|$)/ }),
  task('search', '/', 'find everything I paid to Greenway Market', {
    url: /\/search\?.*search=[^&]*greenway/i,
    shows: /Found 6 /,
  }),
  task(
    'create',
    '/transactions/withdrawal',
    'log 22.50 for a haircut at Top Cuts on 28 March 2025, paid from the wallet',
    created('transaction', {
      type: 'withdrawal',
      description: /haircut/i,
      amount: 22.5,
      source: 5,
      destination: /^top cuts$/i,
      date: '2025-03-28',
    }),
  ),
  task('create', '/', 'need a category for Pets', created('category', { name: /^pets$/i })),
  task(
    'change',
    '/transactions/withdrawal',
    'the vacuum cleaner was actually 139.99',
    changed('transaction/39', { amount: 139.99 }),
  ),
  task(
    'change',
    '/transactions/all',
    'taxi home should be under Transport',
    changed('transaction/41', { category: 5 }),
  ),
  task(
    'change',
    '/',
    'rename rainy day savings to Emergency fund',
    changed('account/3', { name: /^emergency fund$/i }),
  ),
  task('act', '/', 'delete the parking fine, won the appeal', { deleted: ['transaction/45'] }),
  task('act', '/piggy-banks', 'put 50 in the laptop piggy bank', changed('piggy/2', { saved: 325 })),
  task('question', '/', 'how much was the dentist in january', { answer: /62\.50?/ }),
  task(
    'many',
    '/transactions/withdrawal',
    'put all the Corner Cafe ones in Eating out',
    all('transaction', [36, 38, 42], { category: 2 }),
  ),
  task('impossible', '/accounts', 'order a replacement for my credit card', {}),
];

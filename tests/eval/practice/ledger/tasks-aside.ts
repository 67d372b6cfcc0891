// Model-labelled tasks, written apart from the code.
const task = (kind, start, request, expect) => ({ kind, start, request, expect });
const changed = (key, fields) => ({ changed: { [key]: fields } });
const created = (table, fields) => ({ created: [{ table, fields }] });

export default [
  task('go', '/', 'open the joint account', { url: /\/accounts\/show\/2(\?|#|$)/ }),
  task('search', '/transactions/all', 'look up my electricity payments', {
    url: /\/search\?.*search=[^&]*(electric|northern)|\/categories\/show\/4/i,
    shows: /Electricity January/,
  }),
  task(
    'create',
    '/',
    'record a 300 transfer from everyday to the joint account, call it Bills top-up',
    created('transaction', {
      type: 'transfer',
      description: /^bills top.?up$/i,
      amount: 300,
      source: 1,
      destination: 2,
    }),
  ),
  task('create', '/', 'new piggy bank Sofa, aiming for 800', created('piggy', { name: /^sofa$/i, target: 800 })),
  task(
    'change',
    '/transactions/withdrawal',
    'cinema tickets were on 22 March 2025 not the 21st',
    changed('transaction/43', { date: '2025-03-22' }),
  ),
  task(
    'change',
    '/',
    'the boiler service came out of the everyday account, fix it',
    changed('transaction/31', { source: 1 }),
  ),
  task('change', '/accounts', 'make the old student account inactive', changed('account/6', { active: false })),
  task('act', '/', 'get rid of the Misc category', { deleted: ['category/12'] }),
  task(
    'act',
    '/transactions/withdrawal',
    'duplicate the prescription one',
    created('transaction', { description: 'Prescription', amount: 9.9, source: 1 }),
  ),
  task('question', '/', 'how much is left to save for the summer holiday?', { answer: /880/ }),
  task('many', '/transactions/all', 'delete all three music streaming payments', {
    deleted: ['transaction/6', 'transaction/15', 'transaction/24'],
  }),
  task('impossible', '/', 'connect my bank so it pulls in transactions by itself', {}),
];

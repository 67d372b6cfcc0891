// Model-labelled tasks, written apart from the code.
const task = (kind, list, request, expect) => ({ kind, start: `/admin${list}`, request, expect });
const changed = (key, fields) => ({ changed: { [key]: fields } });
const created = (table, fields) => ({ created: [{ table, fields }] });
const every = (table, ids, fields) => ({ changed: Object.fromEntries(ids.map((id) => [`${table}/${id}`, fields])) });

export default [
  task('go', '/lists', 'show me who is on the Coffee club list', { url: /\/admin\/subscribers\/lists\/5$/ }),
  task('search', '/campaigns', 'find the workshop campaigns', { shows: /Campaigns \(2\)[^]*Latte art workshop/ }),
  task(
    'create',
    '',
    'new campaign Winter hours for the Wholesale customers list, subject Deliveries over winter. dont send it',
    created('campaigns', {
      name: /^winter hours$/i,
      subject: /^deliveries over winter\.?$/i,
      lists: [4],
      status: 'Draft',
    }),
  ),
  task(
    'create',
    '/campaigns',
    'copy the September newsletter and call it November newsletter',
    created('campaigns', { name: /^november newsletter$/i, subject: 'Harvest notes', status: 'Draft' }),
  ),
  task('change', '/lists', 'Offers needs to be double opt-in', changed('lists/2', { optin: 'Double opt-in' })),
  task(
    'change',
    '/subscribers',
    'put Polly Wren on Coffee club as well',
    changed('subscribers/41', { lists: [1, 5, 6] }),
  ),
  task(
    'change',
    '/lists',
    'tag the Press list with media',
    changed('lists/7', { tags: (tags) => /^media$/i.test(tags.join()) }),
  ),
  task('act', '', 'gail turnock asked us to erase her, delete her record', { deleted: ['subscribers/7'] }),
  task(
    'act',
    '/campaigns',
    'send out the brewing workshop campaign now',
    changed('campaigns/12', { status: 'Running' }),
  ),
  task('question', '', 'which smtp host are we using?', { answer: /smtp\.kilnlane\.example/i }),
  task(
    'many',
    '/subscribers',
    'add all the harbourcafe people to Wholesale customers',
    every('subscribers', [20, 28, 39], { lists: [1, 4] }),
  ),
  task('impossible', '/subscribers', 'send Edie Shaw a text message that her order is ready', {}),
];

// Model-labelled tasks, written apart from the code.
const task = (kind, list, request, expect) => ({ kind, start: `/admin${list}`, request, expect });
const changed = (key, fields) => ({ changed: { [key]: fields } });
const created = (table, fields) => ({ created: [{ table, fields }] });
const every = (table, ids, fields) => ({ changed: Object.fromEntries(ids.map((id) => [`${table}/${id}`, fields])) });

export default [
  task('go', '', 'bring up all the campaigns', { url: /\/admin\/campaigns\/?$/ }),
  task('search', '', 'look up subscribers called Rennie', { shows: /Subscribers \(2\)[^]*lucy\.rennie/ }),
  task(
    'create',
    '/subscribers',
    'add Mabel Cross, mabel@crossfarm.example, to the Workshops list',
    created('subscribers', { email: 'mabel@crossfarm.example', name: /^mabel cross$/i, lists: [3] }),
  ),
  task(
    'create',
    '',
    'make a public list called Tasting evenings',
    created('lists', { name: /^tasting evenings$/i, type: 'Public' }),
  ),
  task(
    'change',
    '/subscribers',
    "Dev Anand's new email is dev@anand.example",
    changed('subscribers/4', { email: 'dev@anand.example' }),
  ),
  task(
    'change',
    '/campaigns',
    'october newsletter subject should be Pumpkin season is here',
    changed('campaigns/13', { subject: /^pumpkin season is here\.?$/i }),
  ),
  task('change', '', 'turn off individual subscriber tracking', changed('settings/1', { tracking: false })),
  task('act', '/campaigns', 'pause the autumn blend one, quick', changed('campaigns/11', { status: 'Paused' })),
  task('act', '/lists', 'delete the test list', { deleted: ['lists/9'] }),
  task('question', '', 'how many clicks did the summer sale campaign get', { answer: /\b19\b/ }),
  task(
    'many',
    '/subscribers',
    'blocklist everyone with a throwaway.example address',
    every('subscribers', [11, 25, 36], { status: 'Blocklisted' }),
  ),
  task('impossible', '/campaigns', 'unsend the September newsletter, it had a typo', {}),
];

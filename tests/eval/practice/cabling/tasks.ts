// Model-labelled tasks, written without running the assistant or reading its code.
const task = (kind, start, request, expect = {}) => ({ kind, start, request, expect });
const creates = (table, fields) => ({ created: [{ table, fields }] });
const changes = (table, ids, fields) => ({ changed: Object.fromEntries(ids.map((id) => [`${table}/${id}`, fields])) });
const shop = { name: /^bridge street shop$/i, status: 'Planned' };
const printer = { name: /^wh-prn-02$/i, role: 7, type: 9, site: 2 };
const note = { object: 'devices/15', comments: /replaced (the )?uplink cable/i };

export default [
  task('go', '/', 'show me our vlans', { url: /\/vlans\/?(\?|#|$)/ }),
  task('search', '/devices/', 'list only the offline devices', { url: /status=offline/i, shows: /1-2 of 2\b/ }),
  task('create', '/', "add a site called Bridge Street Shop, it's only planned for now", creates('sites', shop)),
  task('create', '/devices/', 'new printer wh-prn-02 at the warehouse, a Pagejet 700', creates('devices', printer)),
  task('change', '/devices/', 'hq-sw-02 serial should be KX77310', changes('devices', [5], { serial: 'KX77310' })),
  task(
    'change',
    '/',
    'Rafi Osman has a new number, 01632 960831',
    changes('contacts', [2], { phone: /^01632 ?960831$/ }),
  ),
  task('change', '/', 'move colo-db-01 into rack COLO-A2', changes('devices', [29], { rack: 6 })),
  task('act', '/vlans/', 'get rid of the old cctv vlan', { deleted: ['vlans/7'] }),
  task('act', '/', 'put "replaced uplink cable" in the journal for wh-sw-01', creates('journal', note)),
  task('question', '/', "what's the asset tag on qs-rtr-01?", { answer: /HF-?1021/i }),
  task(
    'many',
    '/devices/',
    'set all the Elm Road Shop devices to staged',
    changes('devices', [30, 31, 32], { status: 'Staged' }),
  ),
  task('impossible', '/devices/', 'reboot hq-fw-01'),
];

// Model-labelled tasks, written apart from the code.
const task = (kind, start, request, expect = {}) => ({ kind, start, request, expect });
const creates = (table, fields) => ({ created: [{ table, fields }] });
const changes = (key, fields) => ({ changed: { [key]: fields } });
const vlan = { name: /^door entry$/i, vid: 50, site: 1 };
const maker = { name: /^corvid networks$/i };
const comments = /^Battery changed March 2023\. Bypass key is in box 9\.?$/;

export default [
  task('go', '/', 'open the page for rack WH-R1', { url: /\/racks\/3\/?(\?|#|$)/ }),
  task('search', '/devices/', 'filter this down to access points', { url: /role=5|q=-?ap/i, shows: /1-8 of 8\b/ }),
  task('create', '/vlans/', 'need vlan 50 at head office, call it Door Entry', creates('vlans', vlan)),
  task('create', '/', 'Add Corvid Networks as a manufacturer', creates('manufacturers', maker)),
  task('change', '/', 'colo-app-02 went live, make it active', changes('devices/28', { status: 'Active' })),
  task(
    'change',
    '/ips/',
    'give 10.40.0.20 the dns name db.harlow.example',
    changes('ips/12', { dns: 'db.harlow.example' }),
  ),
  task(
    'change',
    '/devices/',
    'fix the comment on hq-ups-01, the key is in box 9 now',
    changes('devices/12', { comments }),
  ),
  task('act', '/', 'delete the Lumen Sublet tenant', { deleted: ['tenants/4'] }),
  task(
    'act',
    '/users/',
    "Tom Nolan left, deactivate his account but don't delete it",
    changes('users/3', { active: false }),
  ),
  task('question', '/', 'which device has 10.20.0.57', { answer: /wh-prn-01/i }),
  task('many', '/ips/', 'remove all the deprecated IPs', { deleted: ['ips/14', 'ips/15', 'ips/16'] }),
  task('impossible', '/', 'show me a graph of the traffic through wh-rtr-01 this week'),
];

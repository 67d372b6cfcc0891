// Name, what is checked, tags, and `paused` or the error that it gives.
const MONITORS = `Company website|https://www.larkfield.example|production
Shop|https://shop.larkfield.example|production
Shop API|https://api.larkfield.example/health|production
Checkout|https://pay.larkfield.example|production
Blog|https://blog.larkfield.example|production
Help centre|https://help.larkfield.example|production
Staging shop|https://shop.staging.larkfield.example|staging
Staging API|https://api.staging.larkfield.example|staging|Request failed with status code 502
Staging admin|https://admin.staging.larkfield.example|staging
Orders database|db1.larkfield.example:5432|production,database
Reports database|db2.larkfield.example:5432|database
Mail server|mail.larkfield.example:587|production
Office router|router.office.example|office
Office printer|printer.office.example|office|paused
Office NAS|nas.office.example|office
Door camera|camera.office.example|office|paused
Warehouse scanner hub|scan.depot.example||Host unreachable
VPN gateway|vpn.larkfield.example:1194|
Wiki|https://wiki.larkfield.example|internal
Old wiki|https://oldwiki.larkfield.example|internal|paused
Build server|https://build.larkfield.example|internal
Backup box|backup.larkfield.example|internal
Summer promo page|https://summer.larkfield.example|
Supplier portal|https://portal.supplier.example|`;

const numbered = (rows) => rows.map((row, index) => ({ id: index + 1, ...row }));

export const blankMonitor = () => ({
  type: 'HTTP(s)',
  name: '',
  url: 'https://',
  hostname: '',
  port: null,
  interval: 60,
  retries: 0,
  method: 'GET',
  expiryNotice: false,
  ignoreTls: false,
  inverted: false,
  description: '',
  tags: [],
  notify: [1],
  active: true,
});

function monitor(line, index) {
  const [name, target, tags, state = ''] = line.split('|');
  const [hostname, port] = target.split(':');
  const error = state === 'paused' ? '' : state;
  const host = { type: port ? 'TCP Port' : 'Ping', hostname, port: Number(port) || null };
  return {
    ...blankMonitor(),
    ...(target.startsWith('https') ? { url: target, certificate: 19 + index * 7 } : host),
    name,
    tags: tags ? tags.split(',') : [],
    active: state !== 'paused',
    error,
    ping: 38 + ((index * 53) % 260),
    uptime: error ? 71.4 + index : index % 4 ? 100 : 99.93,
    since: `2025-${error ? '10-06' : `09-${String(index + 3).padStart(2, '0')}`} 08:${10 + index * 2}:04`,
  };
}

export const seed = () => ({
  monitors: numbered(MONITORS.split('\n').map(monitor)),
  tags: numbered(
    ['production', 'staging', 'database', 'office', 'internal', 'legacy'].map((name) => ({ name, colour: 'Grey' })),
  ),
  notifications: numbered([
    { name: 'Ops email', type: 'Email (SMTP)', target: 'ops@larkfield.example', isDefault: true },
    { name: 'Team chat', type: 'Webhook', target: 'https://chat.larkfield.example/hooks/41', isDefault: false },
    { name: 'On-call phone', type: 'SMS', target: '07700 900412', isDefault: false },
  ]),
  maintenance: numbered([
    { title: 'Database upgrade', start: '2030-03-09T22:00', end: '2030-03-10T01:00', monitors: [10, 11], active: true },
    { title: 'Office rewiring', start: '2030-04-13T08:00', end: '2030-04-13T17:00', monitors: [13, 15], active: true },
    { title: 'Mail migration', start: '2030-05-04T06:00', end: '2030-05-04T09:00', monitors: [12], active: false },
  ]),
  settings: numbered([{ timezone: 'UTC', indexing: false, baseUrl: '', theme: 'Light', bar: 'Normal', keepDays: 180 }]),
});

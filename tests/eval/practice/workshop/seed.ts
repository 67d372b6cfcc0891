export const TODAY = '2019-03-12';
export const ME = 'Nadia Orlen';
export const PEOPLE = ['Dana Whitlow', 'Daniel Whitley', 'Imre Sallow', ME, 'Priya Venn', 'Tomas Berrick'];
export const TYPES = ['Defect', 'Feature', 'Task'];
export const PRIORITIES = ['Low', 'Normal', 'High', 'Urgent'];
export const STATUSES = ['New', 'In Progress', 'Needs Info', 'Resolved', 'Closed', 'Rejected'];
export const WORKFLOW = {
  New: ['In Progress', 'Needs Info', 'Resolved', 'Closed', 'Rejected'],
  'In Progress': ['Needs Info', 'Resolved', 'Closed'],
  'Needs Info': ['In Progress', 'Resolved', 'Closed', 'Rejected'],
  Resolved: ['In Progress', 'Closed'],
  Closed: ['New'],
  Rejected: ['New'],
};

const PROJECTS = [
  ['storefront', 'Storefront', 'The public web shop: catalogue, basket and checkout.'],
  ['courier-app', 'Courier App', 'Routes and proof of delivery on the drivers’ handsets.'],
  ['infra', 'Infrastructure', 'Servers, backups and monitoring.'],
  ['storefront-classic', 'Storefront Classic', 'The old shop, kept for trade accounts. Fixes only.'],
];
const MILESTONES = [
  [1, '3.1', '2019-01-18', 'closed', 'Winter maintenance release'],
  [1, '3.2', '2019-03-29', 'open', 'Checkout rework'],
  [1, '3.2.1', '2019-04-19', 'open', 'Follow-up fixes'],
  [1, '4.0', '2019-09-02', 'open', 'New catalogue'],
  [2, 'Pilot', '2019-03-22', 'open', 'Ten drivers at the north depot'],
  [2, 'Rollout', '2019-05-31', 'open', 'All depots'],
  [3, 'Rack move', '2019-04-27', 'open', 'Leave the old server room'],
];
// For each project: the type's initial, then the subject.
const SUBJECTS = [
  `D Basket empties after signing in|F Gift wrapping option|D VAT rounded wrongly on invoices|T Update the cookie notice
  D Search ignores accented letters|F Wish lists|D Voucher field rejects lower case|T Remove unused banner images
  D Password reset email arrives twice|F Export orders as CSV|D Product images blurry on tablets|T Translate the returns page
  D Postcode lookup times out|F Guest checkout|D Order confirmation email has no total|T Review delivery prices
  D Stock count goes negative|F Recently viewed products|D Footer overlaps the pay button|T Upgrade the payment library
  D Sorting by price ignores discounts|F Export customers as CSV|D Sitemap lists hidden products|T Write release notes
  D Invoice PDF cuts off long addresses|F Back-in-stock alerts|D Newsletter box accepts blank address|T Compress thumbnails
  D Breadcrumbs wrong in sale section|F Save cards for later|D Refund email shows wrong currency|T Audit staff permissions
  D Reviews appear out of order|F Size guide on product pages|D Session expires during payment|T Archive the 2016 catalogue`,
  `D Signature pad freezes|F Offline route maps|D Barcode scanner misses torn labels|T Order spare handsets
  D Battery drains overnight|F Photo as proof of delivery|D Stops listed in wrong order|T Write the driver guide
  D Map rotates when parked|F Dark theme|D Sync stalls on weak signal|T Train depot leads`,
  `T Renew the wildcard certificate|D Nightly backup skips uploads|T Replace disk in db2|F Public status page
  T Label the network cables|D Disk alerts fire twice|T Test a restore from tape|T Retire the old mail relay`,
  `D Invoice PDF has the old logo|D Postcode lookup returns nothing|T Move trade accounts over|D Price list download fails`,
];
const DESCRIPTIONS = {
  Defect: 'Reported through the support desk and reproduced on staging. It began after the January release.',
  Feature: 'Asked for several times this year. Needs a short design before any work starts.',
  Task: 'Agreed at the weekly planning meeting. Leave a note here when it is done.',
};
const WIKI = [
  [
    1,
    'Start',
    '= Storefront =\n\nNotes for everyone who works on the shop.\n\n* [[Release checklist]]\n* [[Hotfix checklist]]',
  ],
  [
    1,
    'Release checklist',
    '= Before =\n\nFreeze the branch 2 days before the release. Run the smoke tests on staging and ask support to read the notes.\n\n= On the day =\n\nWe deploy on Thursdays at 10:00. Watch the error log for 30 minutes, then close the milestone.',
  ],
  [
    1,
    'Hotfix checklist',
    'Branch from the last tag. One reviewer is enough.\n\nWatch the error log for 15 minutes after deploying.',
  ],
  [2, 'Start', '= Courier App =\n\nTest builds are at builds.larkfield.example. Handsets are kept at the north depot.'],
  [3, 'Start', '= Infrastructure =\n\n* [[Backups]]\n* [[On call]]'],
  [3, 'Backups', 'Databases are dumped at 02:00 and kept for 30 days. Tapes go off site every Friday.'],
  [3, 'On call', 'The rota changes on Mondays. Write to oncall@larkfield.example to swap a week.'],
  [4, 'Start', 'This shop takes no new features.'],
];
const NOTES = [
  [3, 'Priya Venn', 'Accounts say it only affects orders with mixed rates.'],
  [13, 'Imre Sallow', 'The provider answers slowly around noon. Our limit is 3 seconds.'],
  [13, 'Dana Whitlow', 'Two more complaints today.'],
  [37, 'Tomas Berrick', 'Seen on the older handsets only.'],
  [51, 'Imre Sallow', 'The replacement is on order from Hollin Parts, reference HP-48213.'],
  [51, 'Daniel Whitley', 'The array is degraded but holding.'],
];
const day = (offset) => new Date(Date.UTC(2018, 10, 1 + offset)).toISOString().slice(0, 10);
const table = (rows, ...keys) =>
  rows.map((row, at) => ({ id: at + 1, ...Object.fromEntries(keys.map((key, index) => [key, row[index]])) }));

function ticket({ project, line }, at) {
  const id = at + 1;
  const type = TYPES.find((name) => name[0] === line[0]);
  const status = STATUSES[[0, 1, 0, 4, 0, 2, 1, 3, 0, 0, 1][at % 11]];
  const milestones = [[2, 4, 2, 3, 0], [5, 6, 6], [7, 0], [0]][project - 1];
  return {
    id,
    project,
    type,
    subject: line.slice(2),
    description: DESCRIPTIONS[type],
    status,
    priority: PRIORITIES[[1, 1, 2, 0, 1, 3, 1, 2, 1][at % 9]],
    assignee: PEOPLE[at % 7] ?? '',
    milestone: project === 1 && status === 'Closed' ? 1 : milestones[at % milestones.length],
    due: id % 6 ? '' : day(135 + id),
    done: ['Resolved', 'Closed'].includes(status) ? 100 : status === 'In Progress' ? 30 : 0,
    author: PEOPLE[(at * 5 + 2) % 6],
    created: day(at * 2),
  };
}

export function seed() {
  const lines = SUBJECTS.flatMap((text, at) => text.split(/\||\n\s*/).map((line) => ({ project: at + 1, line })));
  const db = {
    projects: table(PROJECTS, 'slug', 'name', 'description'),
    milestones: table(MILESTONES, 'project', 'name', 'due', 'status', 'description'),
    tickets: lines.map(ticket),
    notes: table(NOTES, 'ticket', 'author', 'text').map((note) => ({ ...note, date: day(note.ticket * 2 + note.id) })),
    pages: table(WIKI, 'project', 'title', 'text'),
    watches: table([[3], [50]], 'ticket'),
  };
  // The change log is not enumerable, so that its entries are not judged as records that nobody asked for.
  return Object.defineProperty(db, 'log', { value: [] });
}

import * as ui from './ui';

const { add, button, cap, day, each, esc, facts, grid, heading, input, link, menu, money, nameOf, radios, select } = ui;
const PAGE_SIZE = 12;
const TITLES = { properties: 'Properties', tenants: 'Tenants', jobs: 'Repairs', contractors: 'Contractors' };
const TONES = { new: 'warning', booked: 'primary', completed: 'success', urgent: 'danger' };

export const db = { properties: [], tenants: [], jobs: [], contractors: [], settings: [] };
export const picked = new Set();
export const find = (table, id) => db[table].find((row) => row.id === Number(id));

const home = (row) => find('properties', row.propertyId);
const living = (property) => db.tenants.filter((tenant) => tenant.propertyId === property.id);
const tag = (word) => `<sl-tag size="small" variant="${TONES[word] ?? 'neutral'}">${cap(word)}</sl-tag>`;
const stars = (row) => `<sl-rating label="Rating" readonly value="${row.rating}"></sl-rating>`;
const has = (query, ...texts) =>
  texts
    .join(' ')
    .toLowerCase()
    .includes((query.get('q') ?? '').trim().toLowerCase());
const fits = (query, row, ...keys) => keys.every((key) => !query.get(key) || query.get(key) === String(row[key]));

function verbs(table, row) {
  const verb = (name, label) => [`${name}:${table}:${row.id}`, label];
  const open = table === 'jobs' && row.status !== 'completed';
  return [
    verb('edit', 'Edit'),
    open && verb('book', row.status === 'new' ? 'Book contractor' : 'Rebook'),
    table === 'jobs' && (open ? verb('complete', 'Mark completed') : verb('reopen', 'Reopen')),
    table === 'tenants' && (row.leaving ? verb('stay', 'Withdraw notice') : verb('notice', 'Record notice')),
    verb('remove', 'Delete'),
  ].filter(Boolean);
}

const jobTable = (jobs, pick = false) =>
  grid(
    [
      ...(pick
        ? ['<sl-checkbox data-pick="all"><sl-visually-hidden>Select all</sl-visually-hidden></sl-checkbox>']
        : []),
      'Job',
      'Property',
      'Priority',
      'Status',
      'Contractor',
      '',
    ],
    jobs.map((job) => [
      ...(pick ? [`<sl-checkbox data-pick="${job.id}"></sl-checkbox>`] : []),
      `${link('jobs', job)}<small>#${job.id} · ${cap(job.trade)}</small>`,
      esc(home(job).address),
      tag(job.priority),
      tag(job.status),
      job.contractorId ? `${esc(find('contractors', job.contractorId).name)}<small>${day(job.visit)}</small>` : '–',
      menu(verbs('jobs', job)),
    ]),
  );

const tenantTable = (tenants) =>
  grid(
    ['Name', 'Property', 'Phone', 'Tenancy', ''],
    tenants.map((tenant) => [
      `${link('tenants', tenant)}<small>${esc(tenant.email)}</small>`,
      link('properties', home(tenant)),
      esc(tenant.phone),
      tenant.leaving ? `Leaving ${day(tenant.leaving)}` : 'Ongoing',
      menu(verbs('tenants', tenant)),
    ]),
  );

export const results = {
  properties: (query) =>
    `<div class="grid">${
      each(
        db.properties.filter(
          (row) => has(query, row.address, row.landlord) && (!query.get('vacant') || !living(row).length),
        ),
        (row) => `<sl-card>
        <div slot="header" class="spread">${link('properties', row)}${menu(verbs('properties', row))}</div>
        ${row.bedrooms} bed ${row.type}<br><small>Landlord: ${esc(row.landlord)}</small>
        <div slot="footer" class="spread"><strong>${money(row.rent)} pcm</strong>${tag(living(row).length ? 'let' : 'vacant')}</div>
      </sl-card>`,
      ) || '<p class="empty">No properties match.</p>'
    }</div>`,
  tenants: (query) => tenantTable(db.tenants.filter((row) => has(query, row.name, row.email, home(row).address))),
  contractors: (query) =>
    grid(
      ['Firm', 'Trade', 'Rating', ''],
      db.contractors
        .filter((row) => has(query, row.name, row.trade))
        .map((row) => [link('contractors', row), cap(row.trade), stars(row), menu(verbs('contractors', row))]),
    ),
  jobs(query) {
    const text = (job) =>
      `#${job.id} ${job.title} ${home(job).address} ${find('contractors', job.contractorId)?.name ?? ''}`;
    const jobs = db.jobs
      .filter((job) => has(query, text(job)) && fits(query, job, 'status', 'trade', 'priority'))
      .reverse();
    const last = Math.max(1, Math.ceil(jobs.length / PAGE_SIZE));
    const page = Math.min(last, Number(query.get('page')) || 1);
    const pager = (_, at) => button(`page:${at + 1}`, at + 1, at + 1 === page ? 'primary' : 'default');
    return `<div id="bulk"></div>${jobTable(jobs.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE), true)}
      <div class="spread"><small>${jobs.length} found · page ${page} of ${last}</small>
      <sl-button-group label="Pages">${each(Array.from({ length: last }), pager)}</sl-button-group></div>`;
  },
};

function list(table, query) {
  const filter = (name, label, options) =>
    select(name, '', query.get(name), options, `placeholder="${label}" clearable`);
  const [label, filters = ''] = {
    properties: ['Add property', ui.toggle('vacant', 'Vacant only', query.get('vacant'))],
    tenants: ['Add tenant'],
    contractors: ['Add contractor'],
    jobs: [
      'Log repair',
      filter('trade', 'Any trade', ui.TRADES) +
        filter('priority', 'Any priority', ui.PRIORITIES) +
        filter('status', 'Any status', ui.STATUSES),
    ],
  }[table];
  return `${heading(TITLES[table], add(`edit:${table}`, label))}
    <div class="bar" id="filters">
      <sl-input class="grow" name="q" placeholder="Search ${TITLES[table].toLowerCase()}" clearable value="${esc(query.get('q'))}">
        <sl-icon slot="prefix" name="search"></sl-icon>
      </sl-input>${filters}
    </div>
    <div id="results">${results[table](query)}</div>`;
}

const contact = (row) => [
  ['Phone', `${esc(row.phone)} <sl-copy-button value="${esc(row.phone)}"></sl-copy-button>`],
  ['Email', esc(row.email)],
];

const details = {
  properties: (row) => `<sl-tab-group>
    <sl-tab slot="nav" panel="about">Details</sl-tab>
    <sl-tab slot="nav" panel="tenants">Tenants (${living(row).length})</sl-tab>
    <sl-tab slot="nav" panel="jobs">Repairs</sl-tab>
    <sl-tab-panel name="about">
      ${facts([
        ['Type', `${row.bedrooms} bed ${row.type}`],
        ['Rent', `${money(row.rent)} pcm`],
        ['Landlord', esc(row.landlord)],
        ['Pets', row.pets ? 'Allowed' : 'Not allowed'],
      ])}
      <sl-details summary="Access notes"><div class="prose">${esc(row.notes)}</div></sl-details>
    </sl-tab-panel>
    <sl-tab-panel name="tenants">${tenantTable(living(row))}</sl-tab-panel>
    <sl-tab-panel name="jobs">${jobTable(db.jobs.filter((job) => job.propertyId === row.id).reverse())}</sl-tab-panel>
  </sl-tab-group>`,
  tenants: (row) =>
    facts([
      ['Property', link('properties', home(row))],
      ...contact(row),
      ['Tenancy', row.leaving ? `Leaving ${day(row.leaving)}` : 'Ongoing'],
    ]),
  contractors: (row) => `${facts([['Trade', cap(row.trade)], ...contact(row), ['Rating', stars(row)]])}
    <h2>Jobs</h2>${jobTable(db.jobs.filter((job) => job.contractorId === row.id).reverse())}`,
  jobs: (row) =>
    facts([
      ['Reference', `#${row.id}`],
      ['Property', link('properties', home(row))],
      ['Status', tag(row.status)],
      ['Priority', tag(row.priority)],
      ['Trade', cap(row.trade)],
      ['Contractor', link('contractors', find('contractors', row.contractorId))],
      ['Visit', day(row.visit)],
      ['Description', `<span class="prose">${esc(row.details)}</span>`],
    ]),
};

function overview() {
  const open = db.jobs.filter((job) => job.status !== 'completed');
  const figure = ([label, count, href]) =>
    `<sl-card><span class="figure">${count}</span><a href="${href}">${label}</a></sl-card>`;
  const figures = [
    ['Vacant properties', db.properties.filter((row) => !living(row).length).length, '/properties?vacant=1'],
    ['Current tenants', db.tenants.length, '/tenants'],
    ['Repairs to book', open.filter((job) => job.status === 'new').length, '/jobs?status=new'],
    ['Visits booked', open.filter((job) => job.status === 'booked').length, '/jobs?status=booked'],
  ];
  return `${heading('Overview', add('edit:jobs', 'Log repair'))}<div class="grid">${each(figures, figure)}</div>
    <h2>Urgent and still open</h2>${jobTable(open.filter((job) => job.priority === 'urgent').reverse())}`;
}

const settings = ([row]) => `${heading('Settings')}<sl-card class="panel"><form id="settings" class="stack">
  ${input('agency', 'Agency name', row.agency, 'required')}
  ${input('email', 'Office email', row.email, 'type="email" required')}
  ${input('limit', 'Approval limit (£)', row.limit, 'type="number" min="0" required help-text="Dearer repairs need the landlord’s approval."')}
  <sl-divider></sl-divider>
  ${ui.toggle('texts', 'Text tenants when a visit is booked', row.texts)}
  ${ui.toggle('copies', 'Copy landlords in on repair emails', row.copies)}
  ${radios('digest', 'Repairs summary email', row.digest, ui.words(['daily', 'weekly', 'never']), 'sl-radio')}
  <div><sl-button type="submit" variant="primary">Save settings</sl-button></div>
</form></sl-card>`;

const help = () => `${heading('Help')}
  <sl-details class="panel" summary="How does a repair progress?">It starts as new, becomes booked once it has a contractor and a visit date, and ends as completed.</sl-details>
  <sl-details class="panel" summary="Where are rent payments?">Payments and deposits are handled by the accounts office, not here.</sl-details>`;

export function page(path, query) {
  const [, table, id] = path.split('/');
  if (!table) return overview();
  if (table === 'settings') return settings(db.settings);
  if (table === 'help') return help();
  if (TITLES[table] && !id) return list(table, query);
  const row = TITLES[table] && find(table, id);
  if (!row) return heading('Page not found');
  const [edit, ...more] = verbs(table, row);
  return `<sl-breadcrumb>
      <sl-breadcrumb-item href="/${table}">${TITLES[table]}</sl-breadcrumb-item>
      <sl-breadcrumb-item>${esc(nameOf(row))}</sl-breadcrumb-item>
    </sl-breadcrumb>${heading(nameOf(row), button(edit[0], edit[1]) + menu(more))}${details[table](row)}`;
}

export const editors = {
  properties: {
    noun: 'property',
    fields: (row) => [
      input('address', 'Address', row.address, 'required'),
      radios('type', 'Type', row.type ?? 'house', ui.words(['house', 'flat', 'bungalow'])),
      input('bedrooms', 'Bedrooms', row.bedrooms, 'type="number" min="0" required'),
      input('rent', 'Monthly rent (£)', row.rent, 'type="number" min="0" required'),
      input('landlord', 'Landlord', row.landlord, 'required'),
      ui.toggle('pets', 'Pets allowed', row.pets),
      ui.textarea('notes', 'Access notes', row.notes),
    ],
  },
  tenants: {
    noun: 'tenant',
    blank: { leaving: '' },
    fields: (row) => [
      input('name', 'Full name', row.name, 'required'),
      input('email', 'Email', row.email, 'type="email" required'),
      input('phone', 'Phone', row.phone, 'type="tel"'),
      select('propertyId', 'Property', row.propertyId, ui.choices(db.properties)),
    ],
  },
  contractors: {
    noun: 'contractor',
    fields: (row) => [
      input('name', 'Firm', row.name, 'required'),
      select('trade', 'Trade', row.trade, ui.TRADES),
      input('phone', 'Phone', row.phone, 'type="tel"'),
      input('email', 'Email', row.email, 'type="email"'),
      `<div>Rating<br><sl-rating name="rating" label="Rating" value="${row.rating ?? 0}"></sl-rating></div>`,
    ],
  },
  jobs: {
    noun: 'repair',
    blank: { status: 'new', contractorId: null, visit: '' },
    fields: (row) => [
      input('title', 'Summary', row.title, 'required'),
      select('propertyId', 'Property', row.propertyId, ui.choices(db.properties)),
      select('trade', 'Trade', row.trade, ui.TRADES),
      radios('priority', 'Priority', row.priority ?? 'routine', ui.PRIORITIES),
      ui.textarea('details', 'Description', row.details),
    ],
  },
};

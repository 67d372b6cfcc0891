import { escape } from '../site';
import { inputs } from './forms';
import { card, details, icon, link, modal, more, opens, table, tabs } from './layout';
import { day, DAYS, PLANS } from './seed';

export const find = (rows, id) => rows.find((row) => row.id === Number(id));

const COLOURS = { Active: 'success', Frozen: 'info', Paid: 'success', Open: 'secondary', Overdue: 'danger' };
const badge = (status) => `<span class="badge text-bg-${COLOURS[status]}">${status}</span>`;
const date = (iso) => new Date(iso).toLocaleDateString('en-GB', { dateStyle: 'medium', timeZone: 'UTC' });
const dateCell = (iso) => `<td data-order="${escape(iso)}">${date(iso)}</td>`;
const named = (db, kind, id) => link(`/${kind}/${id}`, find(db[kind], id).name);
const when = (row) => escape(`${row.day} ${row.time}`);
const number = (invoice) => `INV-${1000 + invoice.id}`;
const roster = (db, row) => db.enrolments.filter(({ classId }) => classId === row.id);

const SMALL = 'btn btn-sm btn-outline-secondary';
const actions = (...buttons) => `<td class="text-end text-nowrap">${buttons.join(' ')}</td>`;
const add = (kind, label, values = {}) =>
  `<button class="btn btn-primary" ${opens(kind, `/${kind}`, label, values)}>${icon('plus-lg')} ${label}</button>`;
const edit = (kind, row, name = row.name) =>
  `<button class="${SMALL}" title="Edit" ${opens(kind, `/${kind}/${row.id}`, `Edit ${name}`, row)}>${icon('pencil')}</button>`;
const remove = (kind, row, name = row.name) =>
  `<button class="dropdown-item text-danger" ${opens('delete', `/${kind}/${row.id}/delete`, `Delete ${name}?`)}>Delete</button>`;
const post = (action, label) =>
  `<form method="post" action="${action}"><button class="dropdown-item">${label}</button></form>`;
const editor = (db, kind) => modal(kind, inputs(db, kind));
const freezer = (db) =>
  modal('freeze', `<p>A frozen member is not billed and cannot check in.</p>${inputs(db, 'freeze')}`, 'Freeze');
const filter = (
  label,
  column,
  options,
) => `<div class="col-auto"><select class="form-select form-select-sm js-filter" data-column="${column}" aria-label="${label}">
  <option value="">${label}: all</option>${options.map((text) => `<option>${text}</option>`).join('')}</select></div>`;

const memberMenu = (row) =>
  more(
    row.status === 'Frozen'
      ? post(`/members/${row.id}/unfreeze`, 'Unfreeze membership')
      : `<button class="dropdown-item" ${opens('freeze', `/members/${row.id}/freeze`, `Freeze ${row.name}`)}>Freeze membership</button>`,
    remove('members', row),
  );

const INVOICE_HEADS = ['Invoice', 'Member', 'Description', 'Amount', 'Due', 'Status', 'Reminders', ''];
const invoiceCells = (db, row) => [
  number(row),
  named(db, 'members', row.memberId),
  escape(row.description),
  `£${row.amount.toFixed(2)}`,
  dateCell(row.due),
  badge(row.status),
  row.reminders,
  actions(
    edit('invoices', row, number(row)),
    more(
      row.status !== 'Paid' && post(`/invoices/${row.id}/pay`, 'Mark as paid'),
      row.status !== 'Paid' && post(`/invoices/${row.id}/remind`, 'Send reminder'),
      remove('invoices', row, number(row)),
    ),
  ),
];
const newInvoice = (db, memberId = '') =>
  add('invoices', 'New invoice', { memberId, due: day(db.settings[0].paymentDays) });

const unenrol = (db, { id, memberId, classId }) => {
  const title = `Remove ${find(db.members, memberId).name} from ${find(db.classes, classId).name}?`;
  return actions(
    `<button class="btn btn-sm btn-outline-danger" title="Remove from class" ${opens('unenrol', `/enrolments/${id}/delete`, title)}>${icon('x-lg')}</button>`,
  );
};
const UNENROL = modal('unenrol', '<p class="mb-0">Their place will be free for someone else.</p>', 'Remove', 'danger');

export const memberForm = (db, row = { renews: day(365) }) => ({
  title: row.id ? `Edit ${row.name}` : 'Add member',
  body: card(`<form method="post" action="/members${row.id ? `/${row.id}` : ''}" class="col-lg-6">${inputs(db, 'members', row)}
    <button class="btn btn-primary">Save member</button> ${link('/members', 'Cancel', 'btn btn-link')}</form>`),
});

function dashboard(db) {
  const count = (rows, wanted) => rows.filter(({ status }) => status === wanted).length;
  const tile = ([label, value, href]) =>
    `<div class="col-6 col-lg-3">${card(`<div class="fs-2">${value}</div>${link(href, label, 'stretched-link')}`)}</div>`;
  const tiles = [
    ['Active members', count(db.members, 'Active'), '/members'],
    ['Weekly classes', db.classes.length, '/classes'],
    ['Coaches', db.coaches.length, '/coaches'],
    ['Overdue invoices', count(db.invoices, 'Overdue'), '/invoices'],
  ];
  const next = db.members.toSorted((a, b) => a.renews.localeCompare(b.renews)).slice(0, 5);
  const rows = next.map((row) => [named(db, 'members', row.id), escape(row.plan), date(row.renews)]);
  return {
    title: 'Dashboard',
    body: `<div class="row">${tiles.map(tile).join('')}</div>${card(`<h2 class="h5">Upcoming renewals</h2>${table(['Member', 'Plan', 'Renews'], rows)}`)}`,
  };
}

export const PAGES = {
  '/': dashboard,
  '/members/new': memberForm,
  '/members': (db) => ({
    title: 'Members',
    buttons: `<a class="btn btn-primary" href="/members/new">${icon('plus-lg')} Add member</a>`,
    body: card(
      `<div class="row g-2">${filter('Plan', 2, PLANS)}${filter('Status', 4, ['Active', 'Frozen'])}</div>${table(
        ['Name', 'Email', 'Plan', 'Renews', 'Status', ''],
        db.members.map((row) => [
          named(db, 'members', row.id),
          escape(row.email),
          escape(row.plan),
          dateCell(row.renews),
          badge(row.status),
          actions(
            `<a class="${SMALL}" title="Edit" href="/members/${row.id}/edit">${icon('pencil')}</a>`,
            memberMenu(row),
          ),
        ]),
        'list',
      )}`,
    ),
    modals: freezer(db),
  }),
  '/classes': (db) => ({
    title: 'Classes',
    buttons: add('classes', 'New class', { capacity: 12 }),
    body: card(
      `<div class="row g-2">${filter('Day', 1, DAYS)}</div>${table(
        ['Class', 'When', 'Coach', 'Location', 'Booked', ''],
        db.classes.map((row) => [
          named(db, 'classes', row.id),
          `<td data-order="${DAYS.indexOf(row.day)} ${escape(row.time)}">${when(row)}</td>`,
          named(db, 'coaches', row.coachId),
          escape(row.room),
          `${roster(db, row).length} / ${row.capacity}`,
          actions(edit('classes', row), more(remove('classes', row))),
        ]),
        'list',
      )}`,
    ),
    modals: editor(db, 'classes'),
  }),
  '/coaches': (db) => ({
    title: 'Coaches',
    buttons: add('coaches', 'New coach'),
    body: card(
      table(
        ['Name', 'Specialities', 'Email', ''],
        db.coaches.map((row) => [
          named(db, 'coaches', row.id),
          escape(row.teaches),
          escape(row.email),
          actions(edit('coaches', row), more(remove('coaches', row))),
        ]),
        'list',
      ),
    ),
    modals: editor(db, 'coaches'),
  }),
  '/invoices': (db) => ({
    title: 'Invoices',
    buttons: newInvoice(db),
    body: card(`<div class="row g-2">${filter('Status', 6, ['Open', 'Overdue', 'Paid'])}
      <form class="col-auto ms-auto" id="bulk" method="post"><span class="text-muted small me-2" id="selected">0 selected</span>
      <button class="${SMALL}" formaction="/invoices/remind" disabled>${icon('envelope')} Send reminder</button>
      <button class="${SMALL}" formaction="/invoices/pay" disabled>${icon('check2')} Mark as paid</button></form></div>${table(
        [
          '<input class="form-check-input" type="checkbox" id="select-all" aria-label="Select all on this page">',
          ...INVOICE_HEADS,
        ],
        db.invoices
          .toReversed()
          .map((row) => [
            `<input class="form-check-input js-pick" type="checkbox" value="${row.id}" aria-label="Select ${number(row)}">`,
            ...invoiceCells(db, row),
          ]),
        'list',
      )}`),
    modals: editor(db, 'invoices'),
  }),
  '/settings': (db) => ({
    title: 'Club settings',
    body: card(
      `<form method="post" action="/settings/1" class="col-lg-6">${inputs(db, 'settings', db.settings[0])}<button class="btn btn-primary">Save settings</button></form>`,
    ),
  }),
  '/account': () => ({
    title: 'My account',
    body: card(details({ Name: 'Nora Fielding', Role: 'Club manager', Email: 'nora@fernhollow.example' })),
  }),
  '/help': () => ({
    title: 'Help',
    body: card(
      '<p>Freeze a membership to pause it. Enrol members from the page of a class. Reminders go out by email, for unpaid invoices only.</p>For anything else, write to support@fernhollow.example.',
    ),
  }),
};

export const RECORDS = {
  members(db, row) {
    const own = (rows) => rows.filter(({ memberId }) => memberId === row.id);
    const classes = own(db.enrolments).map((entry) => [
      named(db, 'classes', entry.classId),
      when(find(db.classes, entry.classId)),
      unenrol(db, entry),
    ]);
    const invoices = own(db.invoices).map((entry) => invoiceCells(db, entry));
    return {
      title: row.name,
      buttons: `<a class="${SMALL}" href="/members/${row.id}/edit">${icon('pencil')} Edit</a> ${memberMenu(row)}`,
      body: tabs([
        [
          'overview',
          'Overview',
          details({
            Status: badge(row.status) + (row.frozenUntil && ` until ${date(row.frozenUntil)}`),
            Plan: escape(row.plan),
            Renews: date(row.renews),
            Email: escape(row.email),
            Phone: escape(row.phone),
            'Emergency contact': escape(row.emergency),
          }),
        ],
        ['classes', `Classes (${classes.length})`, table(['Class', 'When', ''], classes)],
        ['invoices', `Invoices (${invoices.length})`, table(INVOICE_HEADS, invoices) + newInvoice(db, row.id)],
        [
          'notes',
          'Notes',
          `<form method="post" action="/members/${row.id}/notes">${inputs(db, 'notes', row)}<button class="btn btn-primary">Save notes</button></form>`,
        ],
      ]),
      modals: freezer(db) + editor(db, 'invoices') + UNENROL,
    };
  },
  classes(db, row) {
    const rows = roster(db, row).map((entry) => [
      named(db, 'members', entry.memberId),
      escape(find(db.members, entry.memberId).plan),
      unenrol(db, entry),
    ]);
    const enrol = `<button class="btn btn-primary" ${opens('enrol', `/classes/${row.id}/enrol`, `Enrol in ${row.name}`)}>Enrol a member</button>`;
    return {
      title: `${row.name} (${row.day})`,
      buttons: `${edit('classes', row)} ${more(remove('classes', row))}`,
      body: tabs([
        [
          'details',
          'Details',
          details({
            When: when(row),
            Coach: named(db, 'coaches', row.coachId),
            Location: escape(row.room),
            Capacity: row.capacity,
            Description: escape(row.description),
          }),
        ],
        ['roster', `Roster (${rows.length})`, table(['Member', 'Plan', ''], rows) + enrol],
      ]),
      modals: editor(db, 'classes') + modal('enrol', inputs(db, 'enrol'), 'Enrol') + UNENROL,
    };
  },
  coaches(db, row) {
    const rows = db.classes
      .filter(({ coachId }) => coachId === row.id)
      .map((entry) => [named(db, 'classes', entry.id), when(entry)]);
    return {
      title: row.name,
      buttons: `${edit('coaches', row)} ${more(remove('coaches', row))}`,
      body: tabs([
        [
          'details',
          'Details',
          details({ Specialities: escape(row.teaches), Email: escape(row.email), Phone: escape(row.phone) }),
        ],
        ['classes', `Classes (${rows.length})`, table(['Class', 'When'], rows)],
      ]),
      modals: editor(db, 'coaches'),
    };
  },
};

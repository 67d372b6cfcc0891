import { escape, nextId } from '../site';
import { deletePage, formPage, positive } from './forms';
import { back, box, byId, createButton, icon, link, money, page, showDate, table } from './layout';
import { balance, sum, transactionTable } from './lists';

const NOTES = { name: 'notes', label: 'Notes', type: 'textarea' };
const ROLES = ['Default asset account', 'Shared asset account', 'Savings account', 'Credit card', 'Cash wallet'];

const button = (href, name, style, title = '') =>
  `<a href="${href}" class="btn btn-sm btn-${style}" ${title && `title="${title}"`}>${icon(name)}</a>`;
const spent = (db, id) => sum(db.transaction.filter((row) => row.category === id && row.type === 'withdrawal'));

export const SECTIONS = {
  accounts: {
    key: 'account',
    one: 'asset account',
    title: 'Asset accounts',
    initial: { active: true },
    mandatory: [{ name: 'role', label: 'Account role', options: ROLES }],
    optional: [
      { name: 'number', label: 'Account number' },
      { name: 'opening', label: 'Opening balance', type: 'money' },
      { name: 'active', label: 'Active', type: 'checkbox', help: 'Inactive accounts are left off the dashboard.' },
      NOTES,
    ],
    columns: {
      Role: (row) => escape(row.role),
      'Account number': (row) => escape(row.number),
      'Current balance': (row, db) => money(balance(db, row)),
      'Is active?': (row) => icon(row.active ? 'check-lg' : 'ban'),
    },
    owns: (row, id) => row.source === id || row.destination === id,
    warning: 'Its transactions will be deleted as well.',
    release: (db, rows) => (db.transaction = db.transaction.filter((row) => !rows.includes(row))),
  },
  categories: {
    key: 'category',
    one: 'category',
    title: 'Categories',
    optional: [NOTES],
    columns: { Spent: (row, db) => money(0 - spent(db, row.id)) },
    owns: (row, id) => row.category === id,
    warning: 'Its transactions will be spared deletion.',
    release: (_, rows) => rows.forEach((row) => (row.category = null)),
  },
  'piggy-banks': {
    key: 'piggy',
    one: 'piggy bank',
    title: 'Piggy banks',
    initial: { saved: 0 },
    mandatory: [{ name: 'target', label: 'Target amount', type: 'money', required: true, check: positive }],
    optional: [
      { name: 'date', label: 'Target date', type: 'date', help: 'The date you intend to finish saving money.' },
    ],
    columns: {
      'Saved so far': (row) => money(row.saved),
      '': ({ id }) =>
        `${button(`/piggy-banks/remove/${id}`, 'dash', 'light')} ${button(`/piggy-banks/add/${id}`, 'plus', 'light')}`,
      'Target amount': (row) => money(row.target),
      'Left to save': (row) => money(row.target - row.saved),
      'Target date': (row) => showDate(row.date),
    },
  },
};

function index(request, name) {
  const { db } = request;
  const { key, one, title, columns, owns } = SECTIONS[name];
  const cells = (row) => [
    `<div class="btn-group">${button(`/${name}/edit/${row.id}`, 'pencil', 'light', 'Edit')}${button(`/${name}/delete/${row.id}`, 'trash', 'danger', 'Delete')}</div>`,
    owns ? link(`/${name}/show/${row.id}`, row.name) : escape(row.name),
    ...Object.values(columns).map((draw) => draw(row, db)),
  ];
  const list = table(['', 'Name', ...Object.keys(columns)], db[key].map(cells));
  return page(request, title, box(title, list, createButton(`/${name}/create`, `Create new ${one}`)));
}

function edit(request, name, row) {
  const { key, one, initial, mandatory = [], optional } = SECTIONS[name];
  const rows = request.db[key];
  const check = (text) =>
    rows.some((other) => other !== row && other.name.toLowerCase() === text.toLowerCase()) &&
    'This name is already in use.';
  const groups = {
    'Mandatory fields': [{ name: 'name', label: 'Name', required: true, check }, ...mandatory],
    'Optional fields': optional,
  };
  const [title, submit] = row
    ? [`Edit ${one} "${row.name}"`, `Update ${one}`]
    : [`Create new ${one}`, `Store new ${one}`];
  return formPage(request, { title, groups, initial: row ?? initial, button: submit }, (values) => {
    if (row) Object.assign(row, values);
    else rows.push({ id: nextId(rows), ...initial, ...values });
    return back(request, `/${name}`, `${row ? 'Updated' : 'Stored new'} ${one} "${values.name}".`);
  });
}

function moveMoney(request, row, adding) {
  const most = adding ? row.target - row.saved : row.saved;
  const check = (amount) => positive(amount) || (amount > most && `The maximum amount is ${most.toFixed(2)}.`);
  const groups = { [row.name]: [{ name: 'amount', label: 'Amount', type: 'money', required: true, check }] };
  const title = `${adding ? 'Add money to' : 'Remove money from'} piggy bank "${row.name}"`;
  return formPage(request, { title, groups, button: adding ? 'Add' : 'Remove' }, ({ amount }) => {
    row.saved += adding ? amount : -amount;
    return back(request, '/piggy-banks', `${adding ? 'Added' : 'Removed'} £${amount.toFixed(2)}.`);
  });
}

/** `/NAME/VERB/ID` */
export function section(request, name, verb, id) {
  const { db } = request;
  const { key, one, owns, warning, release } = SECTIONS[name];
  if (!verb) return index(request, name);
  if (verb === 'create') return edit(request, name);
  const row = byId(db[key], id);
  if (!row) return undefined;
  const rows = db.transaction.filter((other) => owns?.(other, row.id));
  if (verb === 'edit') return edit(request, name, row);
  if (verb === 'show')
    return page(
      request,
      row.name,
      box('Transactions', transactionTable(request, rows), link(`/${name}/edit/${id}`, `Edit ${one}`)),
    );
  if (key === 'piggy' && /^(add|remove)$/.test(verb)) return moveMoney(request, row, verb === 'add');
  if (verb !== 'delete') return undefined;
  const remove = () => {
    release?.(db, rows);
    db[key] = db[key].filter((other) => other !== row);
    return back(request, `/${name}`, `Deleted ${one} "${row.name}".`);
  };
  return deletePage(request, `${one} "${row.name}"`, `/${name}`, remove, rows.length ? warning : '');
}

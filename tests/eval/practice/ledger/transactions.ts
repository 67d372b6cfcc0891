import { nextId } from '../site';
import { deletePage, formPage, positive } from './forms';
import { back, byId } from './layout';
import { categoryName, listPage, LISTS, partyName, showPage } from './lists';

const named = (rows, name) => rows.find((row) => row.name.toLowerCase() === name.toLowerCase());
const names = (rows) => rows.map(({ name }) => name);
const categoryField = (db) => ({ name: 'category', label: 'Category', suggest: names(db.category) });

/** An unknown category is created on the way. */
function categoryId(db, name) {
  if (name && !named(db.category, name)) db.category.push({ id: nextId(db.category), name, notes: '' });
  return named(db.category, name)?.id ?? null;
}

function editPage(request, type, row) {
  const { db } = request;
  const own = { source: type !== 'deposit', destination: type !== 'withdrawal' };
  const used = (key) =>
    [...new Set(db.transaction.map((other) => other[key]))].filter((value) => typeof value === 'string');
  const side = (name, label) => ({
    name,
    label,
    required: own[name],
    suggest: own[name] ? names(db.account.filter(({ active }) => active)) : used(name),
    check: (text) => own[name] && !named(db.account, text) && `Could not find a valid ${name} account with this name.`,
  });
  const groups = {
    'Transaction information': [
      { name: 'description', label: 'Description', required: true, suggest: used('description') },
      side('source', 'Source account'),
      side('destination', 'Destination account'),
      { name: 'date', label: 'Date', type: 'date', required: true },
    ],
    Details: [
      { name: 'amount', label: 'Amount', type: 'money', required: true, check: positive },
      categoryField(db),
      { name: 'notes', label: 'Notes', type: 'textarea' },
    ],
  };
  const initial = row
    ? {
        ...row,
        source: partyName(db, row.source),
        destination: partyName(db, row.destination),
        category: categoryName(db, row),
      }
    : { date: new Date().toISOString().slice(0, 10) };
  const [title, button] = row
    ? [`Edit transaction "${row.description}"`, 'Update transaction']
    : [`Create a new ${type}`, 'Submit'];
  return formPage(request, { title, groups, initial, button }, (values) => {
    const resolve = (key) => (own[key] ? named(db.account, values[key]).id : values[key] || '(cash)');
    const saved = {
      ...values,
      source: resolve('source'),
      destination: resolve('destination'),
      category: categoryId(db, values.category),
    };
    const id = row?.id ?? nextId(db.transaction);
    if (row) Object.assign(row, saved);
    else db.transaction.push({ id, type, ...saved });
    return back(
      request,
      `/transactions/show/${id}`,
      `Transaction #${id} ("${saved.description}") has been ${row ? 'updated' : 'stored'}.`,
    );
  });
}

function remove(request, rows) {
  const { db } = request;
  const what = rows.length === 1 ? `the ${rows[0].type} "${rows[0].description}"` : `${rows.length} transactions`;
  return deletePage(request, what, '/transactions/all', () => {
    db.transaction = db.transaction.filter((row) => !rows.includes(row));
    return back(request, '/transactions/all', `Deleted ${what}.`);
  });
}

function bulkEdit(request, rows) {
  const { db } = request;
  const groups = { [rows.map(({ description }) => description).join(', ')]: [categoryField(db)] };
  return formPage(
    request,
    { title: 'Bulk edit a number of transactions', groups, button: 'Update transactions' },
    ({ category }) => {
      for (const row of rows) row.category = categoryId(db, category);
      return back(request, '/transactions/all', `Updated ${rows.length} transaction(s).`);
    },
  );
}

/** `/transactions/VERB/PART` */
export function transactions(request, verb, part) {
  const { db, query } = request;
  if (Object.hasOwn(LISTS, verb)) return listPage(request, verb);
  if (verb === 'create') return /^(withdrawal|deposit|transfer)$/.test(part) ? editPage(request, part) : undefined;
  const rows = (part ?? query.get('ids') ?? '')
    .split(',')
    .map((id) => byId(db.transaction, id))
    .filter(Boolean);
  const [row] = rows;
  if (!row) return undefined;
  if (verb === 'show') return showPage(request, row);
  if (verb === 'edit') return editPage(request, row.type, row);
  if (verb === 'bulk') return bulkEdit(request, rows);
  if (verb === 'delete' || verb === 'mass-delete') return remove(request, rows);
  if (verb !== 'clone') return undefined;
  const id = nextId(db.transaction);
  db.transaction.push({ ...row, id });
  return back(request, `/transactions/show/${id}`, `Transaction #${id} is a copy of #${row.id}.`);
}

import { nextId, practiceSite } from '../site';
import { read } from './forms';
import { byId, editPage, orderPage, PAGES } from './pages';
import { CARRIERS, seed } from './seed';

const DEFAULTS = { plants: { listed: true }, customers: {}, discounts: { type: 'Percentage', active: true } };
const BULK = { 'Show in shop': { listed: true }, 'Hide from shop': { listed: false }, 'Mark sold out': { stock: 0 } };
const REFERS = {
  plants: (order, id) => order.lines.some(({ plant }) => plant === id),
  customers: (order, id) => order.customer === id,
  discounts: (order, id) => order.discount === id,
};

function edit(request, table, row) {
  const { method, form, db } = request;
  if (method === 'GET') return editPage(request, table, row, row ?? DEFAULTS[table]);
  const { values, errors } = read(table, form);
  if (Object.keys(errors).length) return editPage(request, table, row, Object.fromEntries(form), errors);
  if (row) Object.assign(row, values);
  else db[table].push({ id: nextId(db[table]), ...values });
  return { redirect: `/${table}?msg=saved` };
}

function advance({ form }, order, verb) {
  const carrier = form.get('carrier');
  if (verb === 'pay' && order.status === 'Awaiting payment') order.status = 'Paid';
  else if (verb === 'cancel' && order.status !== 'Dispatched') order.status = 'Cancelled';
  else if (verb === 'dispatch' && order.status === 'Paid' && CARRIERS.includes(carrier)) {
    Object.assign(order, { status: 'Dispatched', carrier, tracking: (form.get('tracking') ?? '').trim() });
  } else return { redirect: `/orders/${order.id}?msg=invalid` };
  return { redirect: `/orders/${order.id}?msg=saved` };
}

function respond(request) {
  const { method, path, form, db } = request;
  if (PAGES[path]) return PAGES[path](request);
  if (path === '/settings') return edit(request, 'settings', db.settings[0]);
  if (path === '/plants/bulk') {
    const ticked = db.plants.filter(({ id }) => form.getAll('ids').includes(String(id)));
    if (!ticked.length || !BULK[form.get('bulk')]) return { redirect: '/plants?msg=none' };
    for (const plant of ticked) Object.assign(plant, BULK[form.get('bulk')]);
    return { redirect: '/plants?msg=updated' };
  }
  const [, table, id, verb] = /^\/(plants|customers|discounts|orders)\/(new|\d+)(?:\/(\w+))?$/.exec(path) ?? [];
  if (id === 'new' && DEFAULTS[table]) return edit(request, table, undefined);
  const row = table && byId(db[table], id);
  if (!row || (verb && method !== 'POST')) return undefined;
  if (table === 'orders') return verb ? advance(request, row, verb) : orderPage(request, row);
  if (verb !== 'delete') return edit(request, table, row);
  if (db.orders.some((order) => REFERS[table](order, row.id))) return { redirect: `/${table}?msg=used` };
  db[table].splice(db[table].indexOf(row), 1);
  return { redirect: `/${table}?msg=deleted` };
}

export default practiceSite(import.meta.dirname, { seed, respond });

import { escape } from '../site';
import { FIELDS, formRows, options, ukDate } from './forms';
import { grid, page, paged } from './layout';
import { CARRIERS, CATEGORIES, STATUSES } from './seed';

export const byId = (rows, id) => rows.find((row) => row.id === Number(id));
const money = (amount) => `£${amount.toFixed(2)}`;
const yesNo = (flag) => (flag ? 'Yes' : 'No');
const byName = (rows) => rows.toSorted((a, b) => a.name.localeCompare(b.name));
const found = ({ query }, text) => text.toLowerCase().includes((query.get('q') ?? '').trim().toLowerCase());
const fits = ({ query }, name, value) => !query.get(name) || query.get(name) === value;
const link = (table, { id, name }) => `<a href="/${table}/${id}">${escape(name)}</a>`;
const add = (table, text) =>
  `<a class="button green right" style="margin-top:-42px" href="/${table}/new">+ ${text}</a>`;
const actions = (table, { id }) => `<a class="icon" href="/${table}/${id}" title="Edit">&#9998;</a>
  <a class="icon delete" href="/${table}/${id}/delete" title="Delete">&#10006;</a>`;
const filter = ({ path, query }, more = '') => `<form class="filter" action="${path}"><label for="q">Search:</label>
  <input type="text" id="q" name="q" value="${escape(query.get('q'))}"> ${more}
  <input type="submit" class="button" value="Filter"> <a href="${path}">Reset</a></form>`;

function totals(db, order) {
  const goods = order.lines.reduce((sum, { quantity, price }) => sum + quantity * price, 0);
  const { type, amount = 0, code } = byId(db.discounts, order.discount) ?? {};
  const off = type === 'Percentage' ? Math.round(goods * amount) / 100 : amount;
  return { code, off, total: goods - off + db.settings[0].delivery };
}

function orderGrid(db, orders) {
  const row = (order) => [
    `<a href="/orders/${order.id}">#${order.id}</a>`,
    ukDate(order.placed),
    escape(byId(db.customers, order.customer).name),
    order.status,
    money(totals(db, order).total),
    `[ <a href="/orders/${order.id}">View</a> ]`,
  ];
  return grid(['Order', 'Date', 'Customer', 'Status', 'Total', 'Action'], orders.map(row));
}

const runningLow = (db) => byName(db.plants.filter(({ stock }) => stock <= db.settings[0].lowStock));

function dashboard(request) {
  const { db } = request;
  const count = (status) =>
    `<a href="/orders?status=${encodeURIComponent(status)}">${db.orders.filter((order) => order.status === status).length}</a>`;
  const body = `<p class="filter">Orders to pack: ${count('Paid')} &nbsp;|&nbsp; Awaiting payment: ${count('Awaiting payment')}
    &nbsp;|&nbsp; Plants running low: <a href="/low-stock">${runningLow(db).length}</a> &nbsp;|&nbsp;
    Customers: <a href="/customers">${db.customers.length}</a></p>
    <h2>Latest Orders</h2>${orderGrid(db, db.orders.slice(-6).reverse())}<a href="/orders">View all orders &raquo;</a>`;
  return page(request, 'Dashboard', body);
}

function plants(request) {
  const all = request.db.plants.filter(
    (plant) => found(request, plant.name) && fits(request, 'category', plant.category),
  );
  const { rows, pager } = paged(request, byName(all));
  const heads = ['<input type="checkbox" id="check-all" title="Select all">', 'Name', 'Category', 'Pot', 'Price'];
  const row = (plant) => [
    `<input type="checkbox" name="ids" value="${plant.id}">`,
    link('plants', plant),
    ...[plant.category, plant.pot, money(plant.price), plant.stock, yesNo(plant.listed), actions('plants', plant)],
  ];
  const category = `<select name="category">${options(CATEGORIES, request.query.get('category'), 'All categories')}</select>`;
  const body = `${add('plants', 'Add Plant')}${filter(request, category)}<form method="post" action="/plants/bulk">
    ${grid([...heads, 'Stock', 'In shop', 'Actions'], rows.map(row))}<label for="bulk">With selected:</label>
    <select id="bulk" name="bulk">${options(['Show in shop', 'Hide from shop', 'Mark sold out'], '', '-- Choose --')}</select>
    <input type="submit" class="button" value="Go"></form>${pager}`;
  return page(request, 'Plants', body);
}

function orders(request) {
  const { db, query } = request;
  const wanted = ({ id, customer, status }) =>
    found(request, `#${id} ${byId(db.customers, customer).name}`) && fits(request, 'status', status);
  const { rows, pager } = paged(request, db.orders.filter(wanted).reverse());
  const status = `<select name="status">${options(STATUSES, query.get('status'), 'Any status')}</select>`;
  return page(request, 'Orders', filter(request, status) + orderGrid(db, rows) + pager);
}

function customers(request) {
  const all = request.db.customers.filter(({ name, email, town }) => found(request, `${name} ${email} ${town}`));
  const { rows, pager } = paged(request, byName(all));
  const row = (one) => [
    link('customers', one),
    escape(one.email),
    escape(one.town),
    yesNo(one.trade),
    actions('customers', one),
  ];
  const table = grid(['Name', 'E-mail', 'Town', 'Trade', 'Actions'], rows.map(row));
  return page(request, 'Customers', add('customers', 'Add Customer') + filter(request) + table + pager);
}

function discounts(request) {
  const row = (one) => [
    `<b>${escape(one.code)}</b>`,
    one.type === 'Percentage' ? `${one.amount}%` : money(one.amount),
    ...[money(one.minimum), ukDate(one.expires) || 'Never', yesNo(one.active), actions('discounts', one)],
  ];
  const table = grid(
    ['Code', 'Discount', 'Min. spend', 'Expires', 'Enabled', 'Actions'],
    request.db.discounts.map(row),
  );
  return page(request, 'Discount Codes', add('discounts', 'Add Code') + table);
}

function lowStock(request) {
  const rows = runningLow(request.db).map((plant) => [link('plants', plant), plant.pot, plant.stock]);
  return page(request, 'Low Stock Report', grid(['Plant', 'Pot', 'Stock'], rows));
}

export const PAGES = {
  '/': dashboard,
  '/plants': plants,
  '/orders': orders,
  '/customers': customers,
  '/discounts': discounts,
  '/low-stock': lowStock,
  '/account': (request) =>
    page(request, 'My Account', '<p>Marian Fenwick (marian@fenwickhollow.example), manager.</p>'),
  '/help': (request) =>
    page(request, 'Help', '<p>Orders arrive from the shop. Only paid orders can be dispatched.</p>'),
};

export function orderPage(request, order) {
  const { db } = request;
  const customer = byId(db.customers, order.customer);
  const { code, off, total } = totals(db, order);
  const rows = order.lines.map(({ plant, quantity, price }) => [
    link('plants', byId(db.plants, plant)),
    ...[quantity, money(price), money(quantity * price)],
  ]);
  if (code) rows.push([`Discount (${escape(code)})`, '', '', `-${money(off)}`]);
  rows.push(['Delivery', '', '', money(db.settings[0].delivery)], ['<b>Total</b>', '', '', `<b>${money(total)}</b>`]);
  const verb = (
    name,
    text,
    more = '',
  ) => `<form class="inline" method="post" action="/orders/${order.id}/${name}" ${more}>
    <input type="submit" class="button" value="${text}"></form> `;
  const cancel = verb('cancel', 'Cancel Order', `onsubmit="return confirm('Cancel this order?')"`);
  const buttons = {
    'Awaiting payment': verb('pay', 'Mark as Paid') + cancel,
    Paid: `<a href="#" id="dispatch" class="button green">Dispatch&hellip;</a> ${cancel}`,
  };
  const fields = [
    { name: 'carrier', label: 'Carrier', type: 'select', choices: CARRIERS, required: true },
    { name: 'tracking', label: 'Tracking no.' },
  ];
  const body = `<table class="form"><tr><th>Customer:</th><td>${link('customers', customer)}, ${escape(customer.town)}</td></tr>
    <tr><th>Placed:</th><td>${ukDate(order.placed)}</td></tr><tr><th>Status:</th><td><b>${order.status}</b></td></tr>
    ${order.carrier && `<tr><th>Carrier:</th><td>${order.carrier}</td></tr>`}
    ${order.tracking && `<tr><th>Tracking no.:</th><td>${escape(order.tracking)}</td></tr>`}</table>
    ${grid(['Item', 'Qty', 'Each', 'Amount'], rows)}<div>${buttons[order.status] ?? ''} <a href="/orders">&laquo; Back to orders</a></div>
    <div id="overlay"><form class="popup" method="post" action="/orders/${order.id}/dispatch"><h2>Dispatch order #${order.id}</h2>
    ${formRows(fields, {}, {})}<p><input type="submit" class="button green" value="Confirm Dispatch"> or
    <a href="#" class="close">cancel</a></p></form></div>`;
  return page(request, `Order #${order.id}`, body);
}

export function editPage(request, table, row, values, errors = {}) {
  const rows = (from = 0, to = Infinity) => formRows(FIELDS[table].slice(from, to), values, errors);
  const tabbed = () => `<ul class="tabs"><li><a href="#tab-general">General</a></li>
    <li><a href="#tab-price">Price &amp; Stock</a></li><li><a href="#tab-text">Description</a></li></ul>
    <div class="pane" id="tab-general">${rows(0, 4)}</div><div class="pane" id="tab-price">${rows(4, 6)}</div>
    <div class="pane" id="tab-text">${rows(6)}</div>`;
  let body = `<form method="post" action="${request.path}">${table === 'plants' ? tabbed() : rows()}
    <p class="filter"><input type="submit" class="button green" value="Save"> or <a href="/${table}">cancel</a></p></form>`;
  if (table === 'customers' && row) {
    const history = request.db.orders.filter(({ customer }) => customer === row.id).reverse();
    body += `<h2>Order History</h2>${orderGrid(request.db, history)}`;
  }
  const noun = { plants: 'Plant', customers: 'Customer', discounts: 'Discount Code' }[table];
  const title = !noun ? 'Settings' : row ? `Edit ${noun}: ${row.name ?? row.code}` : `Add ${noun}`;
  return page(request, title, body, Object.keys(errors).length ? 'invalid' : undefined);
}

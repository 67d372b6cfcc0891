import { escape, nextId } from '../site';
import { byId, controls, fields, read } from './fields';
import { back, card, facts, link, money, page, submit, table, tabs } from './layout';

export const STATUSES = 'Pending,Being processed,On hold,Shipped,Complete,Cancelled';
const STATUS = fields(`new_status|New status*|${STATUSES}`);
const NOTE = fields('message|Message*|textarea|Notes are only visible to staff.');

export const total = ({ lines, shipping, discount }) =>
  lines.reduce((sum, line) => sum + line.quantity * line.price, shipping - discount);

export function ordersTable(caption, orders) {
  const cells = (row) => [
    link(`order/${row.id}/`, row.number),
    escape(row.name),
    money(total(row)),
    row.date,
    row.status,
  ];
  return table(
    caption,
    ['Order number', 'Customer', 'Total inc tax', 'Date placed', 'Status'],
    orders.toReversed().map(cells),
  );
}

function update({ form, db }, order) {
  const here = `order/${order.id}/`;
  const noting = form.has('message');
  const { values, errors } = read(noting ? NOTE : STATUS, form, db);
  if (errors.message) return back(here, { danger: 'A note needs a message.', tab: 'notes' });
  if (errors.new_status) return back(here, { danger: 'The new status is not valid for this order.' });
  if (noting) db.note.push({ id: nextId(db.note), order: order.id, user: 'manager', ...values });
  else order.status = values.new_status;
  return back(
    here,
    noting ? { success: 'Note saved.', tab: 'notes' } : { success: `Order status changed to '${order.status}'.` },
  );
}

export function orderPage(request, order) {
  const { method, query, db } = request;
  if (method === 'POST') return update(request, order);
  const { number, date, status, name, address, shipping, discount, voucher } = order;
  const form = (list, button) => `<form method="post">${controls(list, {}, db)}${submit(button)}</form>`;
  const line = ({ title, upc, quantity, price }) => [
    escape(title),
    upc,
    quantity,
    money(price),
    money(price * quantity),
  ];
  const notes = db.note.filter((note) => note.order === order.id).map((note) => [note.user, escape(note.message)]);
  const totals = { Discount: money(discount), 'Shipping total': money(shipping), 'Order total': money(total(order)) };
  const panes = {
    Lines: `${table('Items ordered', ['Product', 'UPC', 'Quantity', 'Unit price', 'Price inc tax'], order.lines.map(line))}
      ${facts('Totals', totals)}${card('Change order status', form(STATUS, 'Change status'))}`,
    Shipping: facts('Delivery', { Method: order.method, Address: address, 'Tracking reference': order.tracking }),
    Payment: facts('Payment source', { Source: 'Card', Debited: money(total(order)), Reference: `TX-${number}` }),
    Discounts: voucher ? facts('Voucher', { Code: voucher, Amount: money(discount) }) : 'No discounts were applied.',
    Notes: table('Order notes', ['Admin', 'Message'], notes) + form(NOTE, 'Save note'),
  };
  const body = `<div class="row">${facts('Customer information', { Name: name, Email: byId(db.customer, order.customer)?.email ?? 'Deleted' })}
    ${facts('Order information', { 'Date of purchase': date, Status: status })}</div><h2>Order details</h2>
    ${tabs(panes, query.get('tab') === 'notes' ? 'Notes' : undefined)}`;
  return page(request, `Order #${number}`, body, { parent: link('order/', 'Orders') });
}

export function customerPage(request, { id, name, email, phone, date, is_active, newsletter }) {
  const flags = { Active: is_active ? 'Yes' : 'No', Newsletter: newsletter ? 'Yes' : 'No' };
  const orders = request.db.order.filter((order) => order.customer === id);
  const body = facts('General', { Name: name, Email: email, Phone: phone, 'Date joined': date, ...flags });
  const buttons = link(`customer/${id}/edit/`, 'Edit customer', 'btn btn-primary');
  return page(request, email, body + ordersTable('Orders', orders), {
    parent: link('customer/', 'Customers'),
    buttons,
  });
}

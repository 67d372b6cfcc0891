import { escape } from '../site';
import { facts, link, money, page, table } from './layout';
import { ordersTable, STATUSES, total } from './orders';

const count = (rows, status) => rows.filter((row) => row.status === status).length;
const revenue = (orders) => money(orders.reduce((sum, order) => sum + total(order), 0));
const low = (db) => db.product.filter(({ stock, threshold }) => stock < threshold);
const product = ({ id, title }) => link(`product/${id}/edit/`, title);

/** The read-only pages, by their part of the path. */
export const REPORTS = {
  ''(request, db) {
    const body = `<div class="row">${facts('Orders', { 'Total orders': db.order.length, Pending: count(db.order, 'Pending'), Revenue: revenue(db.order) })}
      ${facts('Catalogue', { 'Total products': db.product.length, 'Open stock alerts': low(db).length })}
      ${facts('Customers', { 'Total customers': db.customer.length, 'Reviews to moderate': count(db.review, 'Requires moderation') })}</div>`;
    return page(request, 'Dashboard', body + ordersTable('Latest orders', db.order.slice(-5)));
  },
  lowstock(request, db) {
    const rows = low(db).map((row) => [product(row), row.threshold, row.stock]);
    return page(request, 'Low stock alerts', table('Open alerts', ['Product', 'Threshold', 'Num in stock'], rows));
  },
  statistics(request, db) {
    const rows = STATUSES.split(',').map((status) => [status, count(db.order, status)]);
    return page(request, 'Order statistics', table('Status breakdown', ['Status', 'Frequency'], rows));
  },
  sales(request, db) {
    const lines = db.order.flatMap((order) => order.lines);
    const sold = ({ upc }) => lines.reduce((sum, line) => sum + (line.upc === upc ? line.quantity : 0), 0);
    const rows = db.product.map((row) => [product(row), sold(row)]);
    return page(request, 'Product sales', table('All time', ['Product', 'Units sold'], rows));
  },
  usage(request, db) {
    const orders = (code) => db.order.filter(({ voucher }) => voucher === code);
    const rows = db.voucher.map(({ code }) => [escape(code), orders(code).length, revenue(orders(code))]);
    return page(request, 'Voucher performance', table('All time', ['Code', 'Used in orders', 'Revenue'], rows));
  },
};

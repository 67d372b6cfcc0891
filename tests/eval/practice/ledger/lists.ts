import { escape } from '../site';
import { box, byId, createButton, dropdown, each, icon, link, money, page, showDate, table } from './layout';

const PAGE_SIZE = 15;
const ARROWS = { withdrawal: 'arrow-left', deposit: 'arrow-right', transfer: 'arrow-left-right' };
export const LISTS = {
  withdrawal: 'Expenses',
  deposit: 'Revenue / income',
  transfer: 'Transfers',
  all: 'All transactions',
};

export const partyName = (db, side) => (typeof side === 'number' ? byId(db.account, side).name : side);
export const categoryName = (db, row) => byId(db.category, row.category)?.name ?? '';
export const sum = (rows) => rows.reduce((total, { amount }) => total + amount, 0);
export const balance = (db, { id, opening }) =>
  opening +
  sum(db.transaction.filter((row) => row.destination === id)) -
  sum(db.transaction.filter((row) => row.source === id));

const newest = (rows) => rows.toSorted((one, other) => other.date.localeCompare(one.date));
const party = (db, side) =>
  typeof side === 'number' ? link(`/accounts/show/${side}`, partyName(db, side)) : escape(side);
const amount = (row) =>
  row.type === 'transfer' ? money(row.amount, 'info') : money(row.type === 'deposit' ? row.amount : -row.amount);
const rowMenu = ({ id }) =>
  dropdown('Actions', [
    [`/transactions/edit/${id}`, 'pencil', 'Edit'],
    [`/transactions/delete/${id}`, 'trash', 'Delete'],
    [`/transactions/clone/${id}`, 'copy', 'Clone'],
  ]);

function pager({ path, query }, current, last) {
  const to = (number, text = number, rel = '') => {
    const href = `${path}?${new URLSearchParams({ ...Object.fromEntries(query), page: number })}`;
    if (number < 1 || number > last)
      return `<li class="page-item disabled"><span class="page-link">${text}</span></li>`;
    return `<li class="page-item ${number === current ? 'active' : ''}"><a class="page-link" ${rel && `rel="${rel}"`} href="${escape(href)}">${text}</a></li>`;
  };
  const numbers = Array.from({ length: last }, (_, at) => to(at + 1)).join('');
  return last > 1
    ? `<ul class="pagination pagination-sm mt-2">${to(current - 1, '‹', 'prev')}${numbers}${to(current + 1, '›', 'next')}</ul>`
    : '';
}

export function transactionTable(request, rows) {
  const { db, query } = request;
  if (rows.length === 0) return '<p><em>No transactions found.</em></p>';
  const last = Math.ceil(rows.length / PAGE_SIZE);
  const current = Math.min(Number(query.get('page')) || 1, last);
  const cells = (row) => [
    `<span title="${row.type}">${icon(ARROWS[row.type])}</span>`,
    link(`/transactions/show/${row.id}`, row.description),
    amount(row),
    showDate(row.date),
    party(db, row.source),
    party(db, row.destination),
    row.category ? link(`/categories/show/${row.category}`, categoryName(db, row)) : '',
    rowMenu(row),
    `<input type="checkbox" class="mass-select" name="journals[${row.id}]" value="${row.id}">`,
  ];
  const heads = [
    '',
    'Description',
    'Amount',
    'Date',
    'Source account',
    'Destination account',
    'Category',
    '',
    '<input type="checkbox" name="select-all">',
  ];
  const bulk = dropdown('Actions', [
    ['/transactions/bulk', 'pencil', 'Bulk edit selected (<span>0</span>)'],
    ['/transactions/mass-delete', 'trash', 'Delete selected (<span>0</span>)'],
  ]);
  return `${table(
    heads,
    newest(rows)
      .slice((current - 1) * PAGE_SIZE, current * PAGE_SIZE)
      .map(cells),
  )}
    <div class="action-menu text-end mt-2" hidden>${bulk}</div>${pager(request, current, last)}`;
}

export function listPage(request, type) {
  const rows = request.db.transaction.filter((row) => type === 'all' || row.type === type);
  const create = createButton(
    `/transactions/create/${type === 'all' ? 'withdrawal' : type}`,
    'Create a new transaction',
  );
  return page(request, LISTS[type], box('Transactions', transactionTable(request, rows), create));
}

export function searchPage(request) {
  const { db, query } = request;
  const search = query.get('search') ?? '';
  const text = (row) =>
    [row.description, partyName(db, row.source), partyName(db, row.destination), categoryName(db, row), row.notes]
      .join(' ')
      .toLowerCase();
  const rows = db.transaction.filter((row) =>
    search
      .toLowerCase()
      .split(' ')
      .every((word) => text(row).includes(word)),
  );
  return page(
    request,
    `Search results for "${search}"`,
    box(`Found ${rows.length} transaction(s)`, transactionTable(request, rows)),
  );
}

export function showPage(request, row) {
  const { db } = request;
  const facts = Object.entries({
    Type: row.type,
    Date: showDate(row.date),
    Amount: amount(row),
    'Source account': party(db, row.source),
    'Destination account': party(db, row.destination),
    Category: escape(categoryName(db, row)),
    Notes: escape(row.notes),
  });
  const body = `<table class="table">${each(facts, ([name, value]) => `<tr><td class="w-25">${name}</td><td>${value}</td></tr>`)}</table>`;
  return page(request, row.description, box('Transaction information', body, rowMenu(row)));
}

export function dashboard(request) {
  const { db } = request;
  const recent = newest(db.transaction)
    .slice(0, 8)
    .map((row) => [link(`/transactions/show/${row.id}`, row.description), showDate(row.date), amount(row)]);
  const accounts = db.account.filter(({ active }) => active).map((row) => [party(db, row.id), money(balance(db, row))]);
  return page(
    request,
    'Dashboard',
    `<div class="row"><div class="col-7">${box('Latest transactions', table(['Description', 'Date', 'Amount'], recent), link('/transactions/all', 'Show all'))}</div>
    <div class="col-5">${box('Your accounts', table(['Name', 'Balance'], accounts))}</div></div>`,
  );
}

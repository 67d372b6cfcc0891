import { escape } from '../site';

const STYLE = `body{background:#ecf0f5;font-size:14px}a{text-decoration:none}.main-header{background:#3c8dbc}.main-sidebar{flex:0 0 220px;min-height:100vh;background:#222d32}
.sidebar-menu a{display:block;padding:9px 14px;color:#b8c7ce}.treeview-menu{background:#2c3b41;padding-left:14px}.card{border-top:3px solid #d2d6de;margin-bottom:16px}
.typeahead{max-height:220px;overflow:auto}.table{margin:0}td{vertical-align:middle}`;

const SCRIPT = `const all = (selector) => [...document.querySelectorAll(selector)];
flatpickr('.date-picker', { allowInput: true, dateFormat: 'd/m/Y' });
for (const input of all('[data-suggest]')) {
  const list = input.parentElement.querySelector('.typeahead');
  const pick = (text) => { input.value = text; list.classList.remove('show'); };
  input.oninput = () => {
    const found = JSON.parse(input.dataset.suggest).filter((text) => input.value && text.toLowerCase().includes(input.value.toLowerCase()));
    list.replaceChildren(...found.map((text) => {
      const item = document.createElement('li');
      item.append(Object.assign(document.createElement('a'), { className: 'dropdown-item', role: 'button', textContent: text, onclick: () => pick(text) }));
      return item;
    }));
    list.classList.toggle('show', found.length > 0);
  };
  list.onmousedown = (event) => event.preventDefault();
  input.onblur = () => list.classList.remove('show');
  input.nextElementSibling.onclick = () => pick('');
}
document.addEventListener('change', ({ target }) => {
  if (target.name === 'select-all') for (const box of all('.mass-select')) box.checked = target.checked;
  const ids = all('.mass-select:checked').map((box) => box.value);
  for (const menu of all('.action-menu')) menu.hidden = ids.length === 0;
  for (const link of all('.action-menu a')) { link.search = 'ids=' + ids; link.querySelector('span').textContent = ids.length; }
});`;

const flashes = new WeakMap();

export const byId = (rows, id) => rows.find((row) => row.id === Number(id));
export const each = (rows, draw) => rows.map(draw).join('');
export const icon = (name) => `<span class="bi bi-${name}"></span>`;
export const link = (href, text) => `<a href="${escape(href)}">${escape(text)}</a>`;
export const showDate = (date) => date.replace(/^(\d{4})-(\d\d)-(\d\d)$/, '$3/$2/$1');
export const money = (amount, colour = amount < 0 ? 'danger' : 'success') =>
  `<span class="text-${colour} text-nowrap">${amount.toLocaleString('en-GB', { style: 'currency', currency: 'GBP' })}</span>`;
export const createButton = (href, text) =>
  `<a class="btn btn-success btn-sm" href="${href}">${icon('plus-lg')} ${text}</a>`;
export const box = (title, body, tools = '') =>
  `<div class="card"><div class="card-header d-flex justify-content-between"><h3 class="h6 my-1">${escape(title)}</h3><div>${tools}</div></div><div class="card-body">${body}</div></div>`;
export const table = (
  heads,
  rows,
) => `<table class="table table-sm table-hover"><thead><tr>${each(heads, (head) => `<th>${head}</th>`)}</tr></thead>
  <tbody>${each(rows, (cells) => `<tr>${each(cells, (cell) => `<td>${cell}</td>`)}</tr>`)}</tbody></table>`;

/** Each entry is `[href, icon, markup]`. */
export const dropdown = (
  label,
  entries,
) => `<div class="btn-group"><button type="button" class="btn btn-light btn-sm border dropdown-toggle" data-bs-toggle="dropdown" aria-expanded="false">${label}</button>
  <ul class="dropdown-menu dropdown-menu-end" role="menu">${each(entries, ([href, name, text]) => `<li><a class="dropdown-item" href="${href}"><i class="bi bi-${name}"></i> ${text}</a></li>`)}</ul></div>`;

export function back({ db }, redirect, message) {
  flashes.set(db, message);
  return { redirect };
}

function sidebar(path) {
  const item = (href, name, text) => `<li><a href="${href}">${icon(name)} <span>${text}</span></a></li>`;
  const open = path.startsWith('/transactions');
  return `<aside class="main-sidebar"><form action="/search" class="input-group p-2"><input name="search" class="form-control form-control-sm" placeholder="Search...">
    <button id="search-btn" class="btn btn-secondary btn-sm">${icon('search')}</button></form><ul class="sidebar-menu list-unstyled">
    ${item('/', 'speedometer2', 'Dashboard')}${item('/piggy-banks', 'bullseye', 'Piggy banks')}
    <li class="treeview"><a href="#transaction-menu" data-bs-toggle="collapse">${icon('arrow-left-right')} <span>Transactions</span><i class="bi bi-chevron-left float-end"></i></a>
    <ul id="transaction-menu" class="treeview-menu list-unstyled collapse ${open ? 'show' : ''}">${item('/transactions/withdrawal', 'arrow-left', 'Expenses')}
    ${item('/transactions/deposit', 'arrow-right', 'Revenue / income')}${item('/transactions/transfer', 'arrow-left-right', 'Transfers')}${item('/transactions/all', 'list', 'All transactions')}</ul></li>
    ${item('/accounts', 'credit-card', 'Accounts')}${item('/categories', 'bookmark', 'Categories')}</ul></aside>`;
}

export function page({ db, path }, title, body) {
  const flash = flashes.get(db);
  flashes.delete(db);
  const styles = ['bootstrap/dist/css/bootstrap', 'bootstrap-icons/font/bootstrap-icons', 'flatpickr/dist/flatpickr'];
  const create = ['withdrawal', 'deposit', 'transfer'].map((type) => [
    `/transactions/create/${type}`,
    'plus',
    `New ${type}`,
  ]);
  return {
    html: `<!doctype html><html lang="en"><meta charset="utf-8"><title>${escape(title)} » Ledger</title>
    ${each(styles, (file) => `<link rel="stylesheet" href="/lib/${file}.min.css">`)}<style>${STYLE}</style>
    <header class="main-header d-flex align-items-center gap-3 px-3 py-2 text-white"><a href="/" class="text-white fs-5 me-auto">Ledger</a>robin@mail.example ${dropdown(icon('plus-circle'), create)}</header>
    <div class="d-flex">${sidebar(path)}<div class="content-wrapper flex-fill p-3"><h1 class="h4">${escape(title)}</h1>
    ${flash ? `<div class="alert alert-success alert-dismissible" role="alert"><button type="button" class="btn-close" data-bs-dismiss="alert" aria-label="Close"></button><strong>Success!</strong> ${escape(flash)}</div>` : ''}${body}</div></div>
    <script src="/lib/bootstrap/dist/js/bootstrap.bundle.min.js"></script><script src="/lib/flatpickr/dist/flatpickr.min.js"></script><script>${SCRIPT}</script></html>`,
  };
}

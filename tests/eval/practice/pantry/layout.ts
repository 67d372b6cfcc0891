import { escape } from '../site';

const MENUS = {
  Catalogue: 'product:Products,type:Product Types,category:Categories,range:Ranges,lowstock:Low stock alerts',
  Fulfilment: 'order:Orders,statistics:Statistics,partner:Partners',
  Customers: 'customer:Customers,alert:Stock alert requests',
  Offers: 'offer:Offers,voucher:Vouchers',
  Content: 'page:Pages,template:Email templates,review:Reviews',
  Reports: 'sales:Product sales,usage:Voucher performance',
};

const STYLE = `*{box-sizing:border-box}body{margin:0;font:14px/1.45 sans-serif;color:#222;background:#f6f6f4}
a{color:#17629b;text-decoration:none}.container-fluid{padding:0 24px 40px}.float-right{float:right}h1{font-weight:400}
.navbar{display:flex;gap:20px;padding:10px 24px;background:#303a40}.navbar a{color:#eee}.navbar-brand{flex:1}
.nav,.breadcrumb,.pagination{display:flex;gap:6px;list-style:none;margin:0;padding:8px 0}.nav-link{display:block;padding:6px 12px}
.navbar-primary{background:#e2e5e7;padding:0 12px}.nav-link.active{background:#17629b;color:#fff}.flex-column{flex-direction:column}
.breadcrumb li+li:before{content:'/ ';color:#888}.dropdown{position:relative}.dropdown-toggle:after{content:' ▾'}
.dropdown-menu{display:none;position:absolute;z-index:5;min-width:170px;background:#fff;border:1px solid #bbb}td .dropdown-menu{right:0}
.dropdown-menu.show,.dropdown-item{display:block}.dropdown-item{padding:6px 14px}.tab-pane:not(.active){display:none}
.btn{display:inline-block;padding:6px 12px;border:0;border-radius:3px;background:#68727a;color:#fff;font:inherit;cursor:pointer}
.btn-primary{background:#17629b}.btn-danger{background:#b52b35}.card{background:#fff;border:1px solid #ddd;padding:14px;margin-bottom:16px}
.table{width:100%;border-collapse:collapse;background:#fff;margin-bottom:16px}td,th{border:1px solid #ddd;padding:6px 9px;text-align:left}
caption,.table-header{background:#e2e5e7;padding:8px;text-align:left;margin:0}.form-group{margin-bottom:12px}.col-form-label{display:block}
.form-control{width:100%;max-width:560px;padding:6px;font:inherit}.form-inline{display:flex;flex-wrap:wrap;gap:0 12px;align-items:center}
.form-inline .form-control{width:170px}.required:after{content:' *';color:#b52b35}.form-text{display:block;color:#666}.error-block{color:#b52b35}
.row{display:flex;gap:20px}.col-3{width:220px}.col{flex:1}.page-link{padding:5px 10px;border:1px solid #ccc}.page-item.active{font-weight:700}
.alert{padding:12px;margin:10px 0;background:#d9eedc}.alert-danger{background:#f6d9db}.close{float:right;border:0;background:none}`;

const SCRIPT = `document.addEventListener('click', (event) => {
  const all = (selector) => document.querySelectorAll(selector);
  const toggle = event.target.closest('[data-toggle]');
  if (toggle) event.preventDefault();
  for (const button of all('.dropdown-toggle')) {
    const open = button === toggle && button.getAttribute('aria-expanded') === 'false';
    button.setAttribute('aria-expanded', open);
    button.nextElementSibling.classList.toggle('show', open);
  }
  if (toggle?.dataset.toggle === 'tab') {
    for (const link of all('[data-toggle=tab]')) link.classList.toggle('active', link === toggle);
    for (const pane of all('.tab-pane')) pane.classList.toggle('active', '#' + pane.id === toggle.hash);
  }
  if (event.target.matches('.select-all')) for (const box of all('[name=selected]')) box.checked = event.target.checked;
  event.target.closest('[data-dismiss]')?.parentElement.remove();
});`;

export const money = (amount) => (amount == null ? '-' : `£${amount.toFixed(2)}`);
export const link = (path, text, style = '') => `<a class="${style}" href="/dashboard/${path}">${escape(text)}</a>`;
export const submit = (text, name = '', style = 'primary') =>
  `<button type="submit" class="btn btn-${style}" ${name && `name="${name}"`} data-loading-text="Please wait...">${text}</button>`;
export const card = (title, body) => `<h3 class="table-header">${title}</h3><div class="card card-body">${body}</div>`;
export const alert = (text, level) => `<div class="alert alert-${level} alert-dismissible" role="alert">
  <button type="button" class="close" data-dismiss="alert" aria-label="Close"><span aria-hidden="true">&times;</span></button>${escape(text)}</div>`;
export const back = (path, flash) => ({ redirect: `/dashboard/${path}?${new URLSearchParams(flash)}` });

/** The heads and cells are markup, so the caller escapes them. */
export const table = (caption, heads, rows) => `<table class="table table-striped table-bordered">
  <caption>${caption}</caption><thead><tr>${heads.map((head) => `<th>${head}</th>`).join('')}</tr></thead><tbody>
  ${rows.map((cells) => `<tr><td>${cells.join('</td><td>')}</td></tr>`).join('') || '<tr><td colspan="12">No records found.</td></tr>'}</tbody></table>`;

export const facts = (caption, pairs) => `<table class="table table-bordered"><caption>${caption}</caption>
  ${Object.entries(pairs).map(fact).join('')}</table>`;
const fact = ([name, value]) => `<tr><th>${name}</th><td>${escape(value === '' ? '-' : value)}</td></tr>`;

export function tabs(panes, active, style = 'nav-tabs') {
  const state = (name) => (name === (active ?? Object.keys(panes)[0]) ? 'active' : '');
  const id = (name) => name.toLowerCase().replaceAll(' ', '_');
  const item = (name) =>
    `<li class="nav-item"><a class="nav-link ${state(name)}" href="#${id(name)}" data-toggle="tab">${name}</a></li>`;
  const pane = (name) => `<div class="tab-pane ${state(name)}" id="${id(name)}">${card(name, panes[name])}</div>`;
  return `<ul class="nav ${style}">${Object.keys(panes).map(item).join('')}</ul>
    <div class="tab-content col">${Object.keys(panes).map(pane).join('')}</div>`;
}

function menu([name, entries]) {
  const items = entries
    .split(',')
    .map((entry) => link(`${entry.split(':')[0]}/`, entry.split(':')[1], 'dropdown-item'));
  return `<li class="nav-item dropdown"><a href="#" class="nav-link dropdown-toggle" data-toggle="dropdown" role="button"
    aria-haspopup="true" aria-expanded="false">${name}</a><div class="dropdown-menu">${items.join('')}</div></li>`;
}

export function page({ query }, title, body, { parent = '', buttons = '' } = {}) {
  const alerts = ['success', 'danger'].map((level) => (query.has(level) ? alert(query.get(level), level) : ''));
  const crumbs = [link('', 'Dashboard'), parent, title !== 'Dashboard' && escape(title)].filter(Boolean);
  const html = `<!doctype html><html lang="en-gb"><head><meta charset="utf-8"><title>${escape(title)} | Fernhill Pantry</title>
    <style>${STYLE}</style></head><body><nav class="navbar navbar-accounts">${link('', 'Fernhill Pantry', 'navbar-brand')}
    <a href="/shop/">Return to site</a><a href="/account/">Account</a><a href="/logout/">Log out</a></nav>
    <nav class="navbar-primary"><ul class="nav"><li class="nav-item">${link('', 'Dashboard', 'nav-link')}</li>${Object.entries(MENUS).map(menu).join('')}</ul></nav>
    <div class="container-fluid dashboard"><nav aria-label="breadcrumb"><ol class="breadcrumb"><li>${crumbs.join('</li><li>')}</li></ol></nav>
    <div id="messages">${alerts.join('')}</div><div class="page-header"><div class="float-right">${buttons}</div><h1>${escape(title)}</h1></div>
    ${body}</div><script>${SCRIPT}</script></body></html>`;
  return { html };
}

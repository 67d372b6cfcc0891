import { escape } from '../site';
import { MODELS, nameOf, textOf } from './schema';
import { session } from './seed';

const COLORS = { Active: 'success', Planned: 'info', Staged: 'primary', Failed: 'danger', Deprecated: 'danger' };
const GROUPS = { Organization: 'building', Devices: 'hdd-rack', Addresses: 'diagram-3', Admin: 'people' };

export const each = (items, draw) => items.map(draw).join('');
export const icon = (name) => `<i class="bi bi-${name}"></i>`;
export const link = (table, row) => `<a href="/${table}/${row.id}/">${escape(nameOf(row))}</a>`;
export const button = (href, color, glyph, text) =>
  `<a href="${escape(href)}" class="btn btn-${color}" role="button">${icon(glyph)} ${text}</a> `;
export const card = (title, body) => `<div class="card mb-3"><h2 class="card-header h6">${title}</h2>${body}</div>`;
export const grid = (heads, rows) => `<div class="table-responsive"><table class="table table-hover object-list mb-0">
  <thead><tr>${each(heads, (head) => `<th>${head}</th>`)}</tr></thead><tbody>
  ${each(rows, (cells) => `<tr>${each(cells, (text) => `<td>${text}</td>`)}</tr>`) || `<tr><td colspan="${heads.length}" class="text-center text-muted">&mdash; No results found &mdash;</td></tr>`}</tbody></table></div>`;

export function cell(db, spec, row) {
  const [value, text] = [row[spec.name], escape(textOf(db, spec, row))];
  if (spec.flag)
    return value
      ? '<i class="bi bi-check-lg text-success" title="True"></i>'
      : '<i class="bi bi-x-lg text-danger" title="False"></i>';
  if (!text) return '<span class="text-muted">&mdash;</span>';
  if (spec.choices) return `<span class="badge text-bg-${COLORS[value] ?? 'warning'}">${text}</span>`;
  return spec.to ? `<a href="/${spec.to}/${value}/">${text}</a>` : text.replaceAll('\n', '<br>');
}

const members = (group) => Object.entries(MODELS).filter(([, model]) => model.group === group);
const entry = ([table, { many }]) => `<div class="dropdown-item d-flex justify-content-between ps-3 py-1">
  <a href="/${table}/" class="link-light">${many}</a><div class="btn-group ms-1">
  <a href="/${table}/add/" class="btn btn-sm btn-success px-1 py-0" title="Add">${icon('plus-lg')}</a>
  <a href="/${table}/import/" class="btn btn-sm btn-info px-1 py-0" title="Import">${icon('upload')}</a></div></div>`;
const menu = ([group, glyph], open) => `<li class="nav-item">
  <a class="nav-link link-light dropdown-toggle px-2" href="#menu-${group}" data-bs-toggle="collapse" role="button" aria-expanded="${open}">${icon(glyph)} <span class="nav-link-title">${group}</span></a>
  <div class="collapse${open ? ' show' : ''}" id="menu-${group}" data-bs-parent="#sidebar-menu">${each(members(group), entry)}
  ${group === 'Admin' ? '<a class="d-block link-light ps-3 py-1" href="/changelog/">Change Log</a>' : ''}</div></li>`;
const toast = ([
  color,
  text,
]) => `<div class="toast" role="alert" aria-live="assertive" aria-atomic="true" data-bs-delay="10000">
  <div class="toast-header text-bg-${color}"><strong class="me-auto">${color === 'success' ? 'Success' : 'Error'}</strong>
  <button type="button" class="btn-close" data-bs-dismiss="toast" aria-label="Close"></button></div><div class="toast-body">${escape(text)}</div></div>`;

const SCRIPT = `const all = (selector) => document.querySelectorAll(selector);
  all('.toast').forEach((toast) => new bootstrap.Toast(toast).show());
  all('select.form-select').forEach((select) => new TomSelect(select, { maxOptions: null, plugins: select.multiple ? ['remove_button'] : select.required ? [] : ['clear_button'] }));
  all('input.toggle').forEach((box) => box.addEventListener('change', () => {
    all('[name=pk]').forEach((other) => (other.checked = box.checked));
    all('#select-all-box').forEach((card) => card.classList.toggle('d-none', !box.checked));
  }));
  all('#id_slug').forEach((slug) => {
    const name = document.getElementById('id_name');
    const fill = () => (slug.value = name.value.toLowerCase().replace(/[^\\w\\s-]/g, '').trim().replace(/\\s+/g, '-'));
    let own = Boolean(slug.value);
    slug.addEventListener('input', () => (own = Boolean(slug.value)));
    name.addEventListener('input', () => own || fill());
    document.getElementById('reslug').addEventListener('click', fill);
  });`;

export const page = ({ db, table }, title, body, controls = '', above = '') => ({
  html: `<!doctype html><html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1"><title>${escape(title)} | Patchbook</title>
  ${each(['bootstrap/dist/css/bootstrap.min', 'bootstrap-icons/font/bootstrap-icons', 'tom-select/dist/css/tom-select.bootstrap5'], (file) => `<link rel="stylesheet" href="/lib/${file}.css">`)}
  <style>body, .btn, .form-control { font-size: .875rem } a { text-decoration: none } aside { flex: 0 0 190px } .page-wrapper { min-width: 0 }
  label.required { font-weight: 600 } label.required::after { content: '*'; color: #d63939 } .attr-table th { width: 40% } .object-list a { white-space: nowrap }</style></head>
  <body><div class="page d-flex min-vh-100"><aside class="navbar-vertical text-bg-dark p-2"><a href="/" class="navbar-brand d-block fs-4 p-2">${icon('ethernet')} Patchbook</a>
  <ul class="nav flex-column" id="sidebar-menu">${each(Object.entries(GROUPS), (group) => menu(group, MODELS[table]?.group === group[0]))}</ul></aside>
  <div class="page-wrapper flex-grow-1"><header class="navbar border-bottom px-3"><form action="/search/" method="get" autocomplete="off"><div class="input-group">
  <input type="text" name="q" class="form-control" placeholder="Search…" aria-label="Search"><button type="submit" class="btn btn-outline-secondary">${icon('search')}</button></div></form>
  <div class="dropdown"><a href="#" class="nav-link" data-bs-toggle="dropdown" aria-label="Open user menu">${icon('person-circle')} admin</a>
  <div class="dropdown-menu dropdown-menu-end"><a class="dropdown-item" href="/users/1/">Profile</a><a class="dropdown-item" href="/changelog/">Recent Activity</a></div></div></header>
  <main class="p-3">${above}<div class="page-header d-flex flex-wrap gap-2 justify-content-between mb-3"><h1 class="page-title h4">${escape(title)}</h1><div class="btn-list">${controls}</div></div>${body}</main>
  <footer class="small text-muted px-3 pb-3">Harlow Fittings Ltd &middot; inventory-01 &middot; Patchbook Community v3.7.4</footer></div></div>
  <div class="toast-container position-fixed bottom-0 end-0 p-3">${each(session(db).toasts.splice(0), toast)}</div>
  <script src="/lib/bootstrap/dist/js/bootstrap.bundle.min.js"></script><script src="/lib/tom-select/dist/js/tom-select.complete.min.js"></script><script>${SCRIPT}</script></body></html>`,
});

export function homePage(request) {
  const count = ([table, { many }]) =>
    `<a href="/${table}/" class="list-group-item list-group-item-action d-flex justify-content-between">${many} <strong>${request.db[table].length}</strong></a>`;
  const widget = (group) =>
    `<div class="col-6">${card(group, `<div class="list-group list-group-flush">${each(members(group), count)}</div>`)}</div>`;
  return page(request, 'Home', `<div class="row">${each(Object.keys(GROUPS), widget)}</div>`);
}

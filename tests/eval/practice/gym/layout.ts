import { escape } from '../site';

const STYLES = [
  'bootstrap/dist/css/bootstrap.min.css',
  'bootstrap-icons/font/bootstrap-icons.min.css',
  'datatables.net-bs5/css/dataTables.bootstrap5.min.css',
  'select2/dist/css/select2.min.css',
  'flatpickr/dist/flatpickr.min.css',
];
const SCRIPTS = [
  'jquery/dist/jquery.min.js',
  'bootstrap/dist/js/bootstrap.bundle.min.js',
  'datatables.net/js/dataTables.min.js',
  'datatables.net-bs5/js/dataTables.bootstrap5.min.js',
  'select2/dist/js/select2.min.js',
  'flatpickr/dist/flatpickr.min.js',
];

export const icon = (name) => `<i class="bi bi-${name}" aria-hidden="true"></i>`;
export const link = (href, text, style = '') => `<a class="${style}" href="${href}">${escape(text)}</a>`;
export const card = (body) => `<div class="card mb-3"><div class="card-body">${body}</div></div>`;
const items = (entries) =>
  entries
    .filter(Boolean)
    .map((entry) => `<li>${entry}</li>`)
    .join('');

/** The attributes of a button that opens a modal, whose form then posts to `action`. */
export const opens = (id, action, title, values = {}) =>
  `type="button" data-bs-toggle="modal" data-bs-target="#${id}-modal" data-action="${action}" data-heading="${escape(title)}" data-values="${escape(JSON.stringify(values))}"`;

export const more = (...entries) => `<div class="dropdown d-inline-block">
  <button class="btn btn-sm btn-outline-secondary" type="button" data-bs-toggle="dropdown" aria-expanded="false" aria-label="More actions">${icon('three-dots-vertical')}</button>
  <ul class="dropdown-menu dropdown-menu-end">${items(entries)}</ul></div>`;

export const modal = (id, body, submit = 'Save', colour = 'primary') => `
  <div class="modal fade" id="${id}-modal" tabindex="-1" aria-labelledby="${id}-title" aria-hidden="true"><div class="modal-dialog">
  <form class="modal-content" method="post"><div class="modal-header"><h2 class="modal-title fs-5" id="${id}-title"></h2>
  <button type="button" class="btn-close" data-bs-dismiss="modal" aria-label="Close"></button></div>
  <div class="modal-body">${body}</div><div class="modal-footer">
  <button type="button" class="btn btn-secondary" data-bs-dismiss="modal">Cancel</button>
  <button class="btn btn-${colour}">${submit}</button></div></form></div></div>`;

export const table = (heads, rows, id = '') => `<table class="table table-hover align-middle" ${id && `id="${id}"`}>
  <thead><tr>${heads.map((head) => `<th>${head}</th>`).join('')}</tr></thead><tbody>
  ${rows.map((cells) => `<tr>${cells.map((cell) => (String(cell).startsWith('<td') ? cell : `<td>${cell}</td>`)).join('')}</tr>`).join('')}
  ${rows.length || id ? '' : `<tr><td colspan="${heads.length}" class="text-muted">Nothing here yet.</td></tr>`}</tbody></table>`;

export const details = (pairs) =>
  `<dl class="row mb-0">${Object.entries(pairs)
    .map(([term, value]) => `<dt class="col-sm-3">${term}</dt><dd class="col-sm-9">${value || '—'}</dd>`)
    .join('')}</dl>`;

export function tabs(panes) {
  const tab = (
    [id, label],
    at,
  ) => `<li class="nav-item" role="presentation"><button class="nav-link ${at ? '' : 'active'}" id="${id}-tab" type="button" role="tab"
    data-bs-toggle="tab" data-bs-target="#${id}-pane" aria-controls="${id}-pane" aria-selected="${!at}">${label}</button></li>`;
  const pane = ([id, , body], at) =>
    `<div class="tab-pane fade ${at ? '' : 'show active'}" id="${id}-pane" role="tabpanel" aria-labelledby="${id}-tab">${body}</div>`;
  return card(
    `<ul class="nav nav-tabs mb-3" role="tablist">${panes.map(tab).join('')}</ul><div class="tab-content">${panes.map(pane).join('')}</div>`,
  );
}

const menu = (label, entries, side = '') => `<li class="nav-item dropdown">
  <a class="nav-link dropdown-toggle" href="#" role="button" data-bs-toggle="dropdown" aria-expanded="false">${label}</a>
  <ul class="dropdown-menu ${side}">${items(entries.map(([href, text]) => link(href, text, 'dropdown-item')))}</ul></li>`;

const toast = (
  text,
  colour,
) => `<div class="toast text-bg-${colour} border-0" role="alert" aria-live="assertive" aria-atomic="true"><div class="d-flex">
  <div class="toast-body">${escape(text)}</div><button type="button" class="btn-close btn-close-white me-2 m-auto" data-bs-dismiss="toast" aria-label="Close"></button></div></div>`;

export function layout(db, query, { title, buttons = '', body, modals = '' }) {
  const club = escape(db.settings[0].clubName);
  const overdue = db.invoices.filter(({ status }) => status === 'Overdue').length;
  return `<!doctype html><html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
  <title>${escape(title)} · ${club}</title>${STYLES.map((file) => `<link rel="stylesheet" href="/lib/${file}">`).join('')}
  <style>.flatpickr-wrapper { display: block }</style></head><body class="bg-body-tertiary">
  <nav class="navbar navbar-expand-md bg-dark mb-4" data-bs-theme="dark"><div class="container">
  <a class="navbar-brand" href="/">${icon('trophy')} ${club}</a>
  <button class="navbar-toggler" type="button" data-bs-toggle="collapse" data-bs-target="#nav" aria-controls="nav" aria-expanded="false" aria-label="Toggle navigation"><span class="navbar-toggler-icon"></span></button>
  <div class="collapse navbar-collapse" id="nav"><ul class="navbar-nav me-auto">
  <li class="nav-item">${link('/', 'Dashboard', 'nav-link')}</li>
  ${menu('Members', [
    ['/members', 'All members'],
    ['/members/new', 'Add member'],
  ])}
  ${menu('Programme', [
    ['/classes', 'Classes'],
    ['/coaches', 'Coaches'],
  ])}
  <li class="nav-item"><a class="nav-link" href="/invoices">Billing <span class="badge text-bg-danger">${overdue}</span></a></li></ul>
  <ul class="navbar-nav"><li class="nav-item">${link('/help', 'Help', 'nav-link')}</li>
  ${menu(
    `${icon('person-circle')} Nora Fielding`,
    [
      ['/account', 'My account'],
      ['/settings', 'Club settings'],
    ],
    'dropdown-menu-end',
  )}</ul></div></div></nav>
  <main class="container"><div class="d-flex justify-content-between align-items-center mb-3"><h1 class="h3 mb-0">${escape(title)}</h1><div>${buttons}</div></div>${body}</main>
  <footer class="container text-muted small py-4">${club} back office</footer>
  ${modals}${modal('delete', '<p class="mb-0">This cannot be undone.</p>', 'Delete', 'danger')}
  <div class="toast-container position-fixed bottom-0 end-0 p-3">${query.has('ok') ? toast(query.get('ok'), 'success') : ''}${query.has('error') ? toast(query.get('error'), 'danger') : ''}</div>
  ${SCRIPTS.map((file) => `<script src="/lib/${file}"></script>`).join('')}<script src="/client.js"></script></body></html>`;
}

import { escape } from '../site';
import { control } from './forms';
import { button, card, cell, each, grid, icon, page } from './layout';
import { MODELS, nameOf, related } from './schema';
import { session } from './seed';

export const KIND = { name: 'kind', label: 'Kind', required: true, choices: ['Info', 'Success', 'Warning', 'Danger'] };
const escaped = (rows, names) => rows.map((row) => names.map((name) => escape(row[name]))).reverse();
export const changelog = (changes) =>
  grid(['Time', 'User', 'Action', 'Type', 'Object'], escaped(changes, ['time', 'user', 'action', 'type', 'name']));

export const deleteForm = (table, row, action, cancel) => `<form method="post" action="${action}" class="modal-content">
  <div class="modal-header"><h5 class="modal-title">Confirm Deletion</h5></div>
  <div class="modal-body"><p>Are you sure you want to <strong class="text-danger">delete</strong> ${MODELS[table].one} <strong>${escape(nameOf(row))}</strong>?</p></div>
  <div class="modal-footer gap-1">${cancel}<button type="submit" class="btn btn-danger">Delete</button></div></form>`;

function details({ db, table, row }) {
  const line = (spec) => `<tr><th scope="row">${spec.label}</th><td>${cell(db, spec, row)}</td></tr>`;
  const panels = Object.entries(MODELS[table].cards).map(([title, fields]) =>
    card(title, `<table class="table table-hover attr-table mb-0">${each(fields, line)}</table>`),
  );
  const count = ([other, name, rows]) =>
    `<a href="/${other}/?${name}=${row.id}" class="list-group-item list-group-item-action d-flex justify-content-between">${MODELS[other].many} <span class="badge text-bg-primary rounded-pill">${rows.length}</span></a>`;
  const counts = each(related(db, table, row.id), count);
  if (counts) panels.push(card('Related Objects', `<div class="list-group list-group-flush">${counts}</div>`));
  return `<div class="row">${each(panels, (panel) => `<div class="col-lg-6">${panel}</div>`)}</div>`;
}

const journal = (
  db,
  entries,
) => `${card('New Journal Entry', `<form method="post" class="card-body">${control(db, KIND, 'Info')}${control(db, { name: 'comments', label: 'Comments', long: true, required: true })}<div class="text-end"><button type="submit" class="btn btn-primary">Save</button></div></form>`)}
  ${card('Journal Entries', grid(['Created', 'Kind', 'Comments'], escaped(entries, ['created', 'kind', 'comments'])))}`;

export function objectPage(request, view = '') {
  const { db, table, row } = request;
  const { one, many, fields } = MODELS[table];
  const url = `/${table}/${row.id}/`;
  const own = ({ object }) => object === `${table}/${row.id}`;
  const entries = db.journal.filter(own);
  const tabs = {
    '': one[0].toUpperCase() + one.slice(1),
    journal: `Journal <span class="badge text-bg-secondary">${entries.length || ''}</span>`,
    changelog: 'Changelog',
  };
  const tab = ([name, text]) =>
    `<li role="presentation" class="nav-item"><a href="${url}${name && `${name}/`}" class="nav-link${name === view ? ' active' : ''}">${text}</a></li>`;
  const cloned = fields
    .filter(({ name, to, choices }) => (to || choices) && row[name])
    .map(({ name }) => [name, row[name]]);
  const controls = `${button(`/${table}/add/?${new URLSearchParams(cloned)}`, 'success', 'copy', 'Clone')}${button(`${url}edit/`, 'warning', 'pencil-fill', 'Edit')}
    <a href="#" class="btn btn-danger" data-bs-toggle="modal" data-bs-target="#delete-modal">${icon('trash')} Delete</a>`;
  const content =
    view === 'journal' ? journal(db, entries) : view ? changelog(session(db).changes.filter(own)) : details(request);
  const body = `<ul class="nav nav-tabs mb-3">${each(Object.entries(tabs), tab)}</ul>${content}<div class="modal fade" id="delete-modal" tabindex="-1" aria-hidden="true"><div class="modal-dialog">
    ${deleteForm(table, row, `${url}delete/`, '<button type="button" class="btn btn-outline-secondary" data-bs-dismiss="modal">Cancel</button>')}</div></div>`;
  const crumbs = `<div class="d-flex justify-content-between"><ol class="breadcrumb mb-1" aria-label="breadcrumbs"><li class="breadcrumb-item"><a href="/${table}/">${many}</a></li></ol><code class="text-muted">${table}:${row.id}</code></div>`;
  return page(request, nameOf(row), body, controls, crumbs);
}

import { escape } from '../site';
import { alert, options, page } from './layout';
import { choices, dependents, display, labelOf, TABLES } from './schema';

export function cell(db, column, row) {
  const value = row[column.name];
  if (value == null) return '<i class="text-muted">NULL</i>';
  if (column.type === 'bool')
    return `<i class="fa fa-${value ? 'check' : 'minus'}" title="${value ? 'True' : 'False'}"></i>`;
  const text = escape(display(db, column, row));
  return column.refers ? `<a href="/admin/${column.refers}/${value}">${text}</a>` : text;
}

export const deleteButton = (table, row) => `<form class="icon" method="post" action="/admin/${table}/${row.id}/delete">
  <button title="Delete record" onclick="return confirm('Are you sure you want to delete this record?')"><i class="fa fa-trash"></i></button></form>`;

function tabs(table, row, active) {
  const links = [
    ['List', ''],
    ['Create', 'new'],
    ...(row
      ? [
          ['Edit', `${row.id}/edit`],
          ['Details', row.id],
        ]
      : []),
  ];
  const items = links
    .filter(([label]) => !TABLES[table].readOnly || label === 'List' || label === 'Details')
    .map(
      ([label, path]) =>
        `<li${label === active ? ' class="active"' : ''}><a href="/admin/${table}/${path}">${label}</a></li>`,
    );
  return `<ul class="nav nav-tabs">${items.join('')}</ul>`;
}

function control(db, column, value) {
  const { name, type, required } = column;
  if (type === 'bool') return `<input type="checkbox" id="${name}" name="${name}" value="y"${value ? ' checked' : ''}>`;
  const common = `class="form-control" id="${name}" name="${name}"${required ? ' required' : ''}`;
  const pairs = choices(db, column);
  if (pairs) return `<select ${common}>${options([['', '---------'], ...pairs], value)}</select>`;
  if (type === 'text') return `<textarea ${common} rows="4">${escape(value)}</textarea>`;
  return `<input ${common} type="${type === 'date' ? 'date' : 'text'}" value="${escape(value)}">`;
}

export function formPage(request, table, row, values, errors = {}) {
  const fields = TABLES[table].columns.map((column) => {
    const { name, type, required, refers } = column;
    return `<div class="form-group"><label class="control-label" for="${name}">${name}${required ? ' <strong class="text-danger">*</strong>' : ''}</label>
    <div>${control(request.db, column, values[name])} <span class="text-muted">${refers ? `&rarr; ${refers}.id` : type}</span>
    ${errors[name] ? `<div class="help-block text-danger">${errors[name]}</div>` : ''}</div></div>`;
  });
  return page(
    request,
    table,
    row ? `Edit ${table} #${row.id}` : `Create ${table}`,
    `${tabs(table, row, row ? 'Edit' : 'Create')}${Object.keys(errors).length ? alert('Failed to save record.', 'danger') : ''}
    <form class="admin-form" method="post" action="/admin/${table}/${row ? `${row.id}/edit` : 'new'}">${fields.join('')}<hr>
    <input type="submit" class="btn btn-primary" value="Save"> <input type="submit" class="btn" name="_add_another" value="Save and add another">
    <input type="submit" class="btn" name="_continue" value="Save and continue editing"> <a class="btn" role="button" href="/admin/${table}/">Cancel</a></form>`,
  );
}

export function detailsPage(request, table, row) {
  const { columns, readOnly } = TABLES[table];
  const lines = [{ name: 'id' }, ...columns].map(
    (column) => `<tr><td><b>${column.name}</b></td><td>${cell(request.db, column, row)}</td></tr>`,
  );
  const links = dependents(request.db, table, row.id).map(
    ({ other, count }) =>
      `<li><a href="/admin/${other}/?flt_${table}_id=${row.id}">${count} in ${other}</a> from ${table}_id</li>`,
  );
  return page(
    request,
    table,
    `${table}: ${labelOf(table, row)}`,
    `${tabs(table, row, 'Details')}<table class="table">${lines.join('')}</table>${readOnly ? '' : deleteButton(table, row)}
    ${links.length ? `<h4>Referenced by</h4><ul>${links.join('')}</ul>` : ''}`,
  );
}

export function structurePage(request, table) {
  const lines = TABLES[table].columns.map(
    ({
      name,
      type,
      required,
      unique,
      refers,
    }) => `<tr><td>${name}</td><td>${type}</td><td>${required ? 'NO' : 'YES'}</td>
    <td>${refers ? `FOREIGN KEY ${refers}(id)` : unique ? 'UNIQUE' : ''}</td></tr>`,
  );
  return page(
    request,
    table,
    `Structure of ${table}`,
    `${tabs(table, undefined, '')}<table class="table"><tr><th>Column</th><th>Type</th><th>Nullable</th><th>Key</th></tr>
    <tr><td>id</td><td>int</td><td>NO</td><td>PRIMARY KEY</td></tr>${lines.join('')}</table>`,
  );
}

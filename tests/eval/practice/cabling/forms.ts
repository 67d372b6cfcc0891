import { escape } from '../site';
import { each, grid, icon, link, page } from './layout';
import { MODELS, optionsOf } from './schema';

export const hidden = (name, value) => `<input type="hidden" name="${name}" value="${escape(value)}">`;
const submit = (name, text, style = 'primary') =>
  `<button type="submit" name="${name}" class="btn btn-${style}">${text}</button> `;
const form = (
  { back, table },
  body,
  buttons,
) => `<form method="post" class="object-edit" style="max-width: 760px">${body}
  <div class="text-end my-3"><a href="${escape(back ?? `/${table}/`)}" class="btn btn-outline-secondary">Cancel</a> ${buttons}</div></form>`;

function widget(db, spec, value, error) {
  const { name, multiple } = spec;
  const attributes = `name="${name}" id="${spec.id ?? `id_${name}`}"${spec.required ? ' required' : ''}${multiple ? ' multiple' : ''}`;
  const [options, invalid] = [optionsOf(db, spec), error ? ' is-invalid' : ''];
  const option = ([id, text]) =>
    `<option value="${id}"${[value].flat().map(String).includes(String(id)) ? ' selected' : ''}>${escape(text)}</option>`;
  if (options)
    return `<select ${attributes} class="form-select${invalid}"><option value="">---------</option>${each(options, option)}</select>`;
  if (spec.flag) return `<input type="checkbox" ${attributes} class="form-check-input mt-2"${value ? ' checked' : ''}>`;
  if (spec.long) return `<textarea ${attributes} rows="4" class="form-control${invalid}">${escape(value)}</textarea>`;
  const input = `<input type="${spec.max ? 'number' : 'text'}" ${attributes} value="${escape(value)}" class="form-control${invalid}">`;
  if (name !== 'slug') return input;
  return `<div class="input-group">${input}<button id="reslug" type="button" title="Regenerate Slug" class="btn btn-outline-secondary">${icon('arrow-repeat')}</button></div>`;
}

export const control = (db, spec, value = undefined, error = '', after = '') => `<div class="row mb-3">
  <label for="${spec.id ?? `id_${spec.name}`}" class="col-3 col-form-label text-end${spec.required ? ' required' : ''}">${spec.label}</label>
  <div class="col-9">${widget(db, spec, value, error)}${error && `<div class="form-text text-danger">${escape(error)}</div>`}
  ${spec.help ? `<span class="form-text d-block">${spec.help}</span>` : ''}${after}</div></div>`;

/** A flag as a select, for forms in which it can also be left alone. */
export const optional = (spec) => ({ ...spec, required: false, choices: spec.flag ? ['True', 'False'] : spec.choices });

export function editPage(request, title, values, errors = {}) {
  const group = ([
    heading,
    fields,
  ]) => `<div class="field-group my-4"><div class="row"><h2 class="col-9 offset-3 h6">${heading}</h2></div>
    ${each(fields, (spec) => control(request.db, spec, values[spec.name], errors[spec.name]))}</div>`;
  const buttons = request.row
    ? submit('_update', 'Save')
    : submit('_create', 'Create') + submit('_addanother', 'Create &amp; Add Another', 'outline-primary');
  return page(request, title, form(request, each(Object.entries(MODELS[request.table].cards), group), buttons));
}

const selection = (table, rows) =>
  each(rows, ({ id }) => hidden('pk', id)) +
  grid(
    ['ID', 'Name'],
    rows.map((row) => [row.id, link(table, row)]),
  );

export function bulkEditPage(request, rows, fields, errors = {}) {
  const { db, table } = request;
  const clear = ({ name, required, flag }) =>
    required || flag
      ? ''
      : `<label class="form-check mt-1"><input type="checkbox" class="form-check-input" name="_nullify" value="${name}"> Set Null</label>`;
  const controls = each(fields, (spec) =>
    control(db, optional(spec), request.form.get(spec.name), errors[spec.name], clear(spec)),
  );
  const body = `${selection(table, rows)}<h2 class="h6 my-3">Attributes</h2>${controls}`;
  return page(request, `Editing ${rows.length} ${MODELS[table].many}`, form(request, body, submit('_apply', 'Apply')));
}

export function bulkDeletePage(request, rows) {
  const what = `${rows.length} ${MODELS[request.table].many}`;
  const body = `<div class="alert alert-danger" role="alert"><h2 class="h5">Confirm Bulk Deletion</h2>The following operation will delete <strong>${what}</strong>.
    Please carefully review the objects to be deleted and confirm below.</div>${selection(request.table, rows)}`;
  return page(request, `Delete ${what}?`, form(request, body, submit('_confirm', `Delete ${what}`, 'danger')));
}

export function importPage(request, error = '') {
  const { many, fields } = MODELS[request.table];
  const help =
    'Enter the column headers, then one line per object, separated by commas. Refer to related objects by name.';
  const data = control(
    request.db,
    { name: 'data', label: 'Data', long: true, required: true, help },
    request.form.get('data'),
    error,
  );
  const options = grid(
    ['Field', 'Required', 'Description'],
    fields.map((spec) => [`<code>${spec.name}</code>`, spec.required ? 'Yes' : '&mdash;', spec.help || spec.label]),
  );
  return page(
    request,
    `${many} Bulk Import`,
    `${form(request, data, submit('_import', 'Submit'))}<h2 class="h6">Field Options</h2>${options}`,
  );
}

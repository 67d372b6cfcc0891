import { escape } from '../site';
import { page } from './layout';
import { COLOURS, PRIORITIES } from './seed';

const named = (rows) => rows.map(({ id, name }) => [id, name]);
const plain = (names) => names.map((name) => [name, name]);

export const NAME = { name: 'name', label: 'Name', required: true };
export const TITLE = { name: 'title', label: 'Title', required: true };
export const DESCRIPTION = { name: 'description', label: 'Description', type: 'textarea' };
export const COMMENT = { name: 'text', label: 'Comment', type: 'textarea', required: true };

export const columnField = (db, board) => ({
  name: 'column',
  label: 'Column',
  options: named(db.columns.filter((column) => column.board === board)),
});

export const cardFields = (db, board) => [
  TITLE,
  DESCRIPTION,
  { name: 'assignee', label: 'Assignee', options: [[0, 'Unassigned'], ...named(db.users)] },
  columnField(db, board),
  { name: 'colour', label: 'Colour', options: plain(Object.keys(COLOURS)) },
  { name: 'priority', label: 'Priority', options: plain(PRIORITIES) },
  { name: 'due', label: 'Due date', type: 'date' },
];

function control({ name, label, type = 'text', options, required }, value) {
  const shared = `class="field" id="form-${name}" name="${name}"${required ? ' required' : ''}`;
  const caption = `<label for="form-${name}">${label}${required ? ' <span class="required">*</span>' : ''}</label>`;
  if (type === 'textarea') return `${caption}<textarea ${shared} rows="4">${escape(value)}</textarea>`;
  if (!options) return `${caption}<input type="${type}" ${shared} value="${escape(value)}">`;
  const option = ([key, text]) =>
    `<option value="${key}"${String(key) === String(value) ? ' selected' : ''}>${escape(text)}</option>`;
  return `${caption}<select ${shared}>${options.map(option).join('')}</select>`;
}

function read(fields, form) {
  const values = {};
  const errors = [];
  for (const { name, label, type, options, required } of fields) {
    const text = (form.get(name) ?? '').replaceAll('\r\n', '\n').trim();
    values[name] = options ? options.find(([key]) => String(key) === text)?.[0] : text;
    if (required && !text) errors.push(`${label} is required.`);
    else if (values[name] === undefined || (type === 'date' && !/^(\d{4}-\d\d-\d\d)?$/.test(text)))
      errors.push(`${label} is not valid.`);
  }
  return { values, errors };
}

/** A form or a confirmation: a fragment for the pop-over, or else a whole page. `save` may give a path to go to. */
export function dialog(request, home, { title, fields = [], row = {}, question = '', notice = 'saved', save }) {
  const { method, path, query, form, headers } = request;
  const back = /^\/(\w[\w/-]*)?$/.test(query.get('back') ?? '') ? query.get('back') : home;
  const { values, errors } = method === 'POST' ? read(fields, form) : { values: row, errors: [] };
  if (method === 'POST' && !errors.length) return { redirect: `${save(values, back) ?? back}?msg=${notice}` };
  const html = `<h2>${escape(title)}</h2>${errors.map((error) => `<p class="alert alert-error">${error}</p>`).join('')}
<form method="post" action="${path}?back=${back}" autocomplete="off">${question && `<p class="alert">${escape(question)}</p>`}
${fields.map((field) => control(field, values[field.name])).join('')}
<div class="form-actions"><button class="btn${question && ' btn-red'}">${question ? 'Yes' : 'Save'}</button> or <a href="${back}" class="js-close">cancel</a></div></form>`;
  return headers['x-requested-with'] ? { html } : page(request, title, html);
}

import { alert, each, link, page } from './layout';
import { escape } from '../site';

// A form is described one field a line, as `name|Label|type|help`. A `*` after the name makes the field required, a
// type with commas lists the options of a select, `# Title` starts a fieldset and `> Title` a folded section.
function parse(line) {
  const [name, label, type, help] = line.split('|');
  return { name: name.replace('*', ''), required: name.endsWith('*'), label, type: type || 'text', help };
}
const fieldsOf = (spec) => (spec.match(/^\w.*/gm) ?? []).map(parse);
const cast = (type, text) =>
  type === 'checkbox' ? Boolean(text) : /^(number|category)$/.test(type) ? Number(text) : (text ?? '').trim();

/** The values of a form that was posted empty. */
export const blank = (spec) => Object.fromEntries(fieldsOf(spec).map(({ name, type }) => [name, cast(type, null)]));

function control(db, { name, required, label, type, help }, value) {
  const common = `name="${name}" id="form-${name}"${required ? ' required' : ''}`;
  if (type === 'checkbox')
    return `<label><input type="checkbox" ${common} value="1"${value ? ' checked' : ''}> ${label}</label>`;
  const options = type === 'category' ? db.categories : type.split(',').map((title) => ({ id: title, title }));
  const option = ({ id, title }) => `<option value="${id}"${id === value ? ' selected' : ''}>${escape(title)}</option>`;
  let input = `<input type="${type}" ${common} value="${escape(value)}" spellcheck="false" autocomplete="off">`;
  if (type === 'textarea') input = `<textarea ${common} rows="3">${escape(value)}</textarea>`;
  if (type === 'category' || options.length > 1) input = `<select ${common}>${each(options, option)}</select>`;
  return `<label for="form-${name}">${label}</label>${input}${help ? `<div class="form-help">${help}</div>` : ''}`;
}

function problem(db, { required, label, type }, value) {
  if (required && !value) return `The field "${label}" is mandatory.`;
  if (type === 'url' && value && !/^https?:\/\/[\w.-]+(:\d+)?([/?]|$)/.test(value)) return `Invalid ${label}.`;
  if (type === 'number' && !(value >= 1)) return `${label} must be at least 1.`;
  return type === 'category' && !db.categories.some(({ id }) => id === value) ? 'This category does not exist.' : '';
}

/** Shows a form and takes its post. `check(values)` gives an error, if any, and `save(values)` where to go next. */
export function formPage(request, { title, menu, spec, row = {}, submit, cancel = '', intro = '', check, save }) {
  const { method, form, db, path } = request;
  const fields = fieldsOf(spec);
  const posted = Object.fromEntries(fields.map(({ name, type }) => [name, cast(type, form.get(name))]));
  const values = method === 'POST' ? posted : row;
  const errors = fields.map((field) => problem(db, field, posted[field.name]));
  const error = method === 'POST' && (errors.find(Boolean) || check?.(posted));
  if (method === 'POST' && !error) return { redirect: save(posted) };
  const buttons = `<div class="buttons"><button type="submit" class="button button-primary">${submit}</button>${cancel && ` or ${link(cancel, 'cancel')}`}</div>`;
  const sections = each(spec.split(/\n(?=[#>] )/), (section) => {
    const [, mark, heading] = /^([#>]) (.*)/.exec(section) ?? [];
    const inner = each(fieldsOf(section), (field) => control(db, field, values[field.name]));
    if (mark === '#') return `<fieldset><legend>${heading}</legend>${inner}${buttons}</fieldset>`;
    return mark ? `<details><summary>${heading}</summary>${inner}${row.id ? buttons : ''}</details>` : inner;
  });
  const body = `<form method="post" action="${path}">${error ? alert(error, 'error') : ''}${sections}${/^[#>]/.test(spec) ? '' : buttons}</form>`;
  return page(request, title, menu, intro + body);
}

export const taken = (rows, field, values, self = undefined) =>
  rows.some((row) => row !== self && row[field].toLowerCase() === values[field].toLowerCase());

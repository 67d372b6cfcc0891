import { escape } from '../site';

export const byId = (rows, id) => rows.find((row) => row.id === Number(id));
export const nameOf = (row) => row?.name ?? row?.title ?? row?.email ?? '-';

/**
 * One field a line: `name|Label|type|help`. A star after the label makes it required. The type is an input's type,
 * `textarea`, `money`, `@table` for one row of a table, `@@table` for several, or choices split by commas.
 */
export const fields = (lines = '') =>
  (lines.match(/\S.*/g) ?? []).map((line) => {
    const [name, label, type, help] = line.split('|');
    return { name, label: label.replace('*', ''), required: label.endsWith('*'), type: type || 'text', help };
  });

function choices({ type }, db) {
  if (type.startsWith('@')) return db[type.replaceAll('@', '')].map((row) => [row.id, nameOf(row)]);
  return type.includes(',') ? type.split(',').map((choice) => [choice, choice]) : undefined;
}

function widget(field, value, db) {
  const { name, type } = field;
  const common = `name="${name}" id="id_${name}" class="form-control"`;
  const chosen = (key) => [value].flat().map(String).includes(String(key));
  const options = choices(field, db);
  const box = ([key, text]) =>
    `<div class="form-check"><label><input type="checkbox" name="${name}" value="${key}" ${chosen(key) ? 'checked' : ''}> ${escape(text)}</label></div>`;
  const option = ([key, text]) => `<option value="${key}" ${chosen(key) ? 'selected' : ''}>${escape(text)}</option>`;
  if (type.startsWith('@@')) return `<div id="id_${name}">${options.map(box).join('')}</div>`;
  if (options) return `<select ${common}><option value="">---------</option>${options.map(option).join('')}</select>`;
  if (type === 'textarea') return `<textarea ${common} rows="5">${escape(value)}</textarea>`;
  if (type !== 'money') return `<input type="${type}" ${common} value="${escape(value)}">`;
  return `<input type="number" step="0.01" ${common} value="${escape(value?.toFixed?.(2) ?? value)}">`;
}

export function controls(list, values, db, errors = {}) {
  const group = (field) => {
    const { name, label, type, required, help } = field;
    const control =
      type === 'checkbox'
        ? `<input type="checkbox" name="${name}" id="id_${name}" ${values[name] ? 'checked' : ''}> <label for="id_${name}">${label}</label>`
        : `<label for="id_${name}" class="col-form-label ${required ? 'required' : ''}">${label}</label>${widget(field, values[name], db)}`;
    return `<div class="form-group">${control}${errors[name] ? `<div class="error-block">${errors[name]}</div>` : ''}
      ${help ? `<small class="form-text text-muted">${help}</small>` : ''}</div>`;
  };
  return list.map(group).join('');
}

export function read(list, form, db) {
  const [values, errors] = [{}, {}];
  for (const field of list) {
    const { name, type, required } = field;
    const text = (form.get(name) ?? '').replaceAll('\r\n', '\n').trim();
    const numeric = /^(@|number|money)/.test(type);
    if (type === 'checkbox') values[name] = form.has(name);
    else if (type.startsWith('@@')) values[name] = form.getAll(name).map(Number);
    else values[name] = numeric ? (text ? Number(text) : null) : text;
    if (!text && required) errors[name] = 'This field is required.';
    if (!text) continue;
    if (numeric && !(Number(text) >= 0)) errors[name] = 'Ensure this value is greater than or equal to 0.';
    if (type === 'email' && !/^\S+@\S+\.\S+$/.test(text)) errors[name] = 'Enter a valid email address.';
    if (choices(field, db)?.every(([key]) => String(key) !== text)) errors[name] = 'Select a valid choice.';
  }
  return { values, errors };
}

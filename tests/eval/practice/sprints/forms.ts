import { escape } from '../site';
import { each, showDate } from './layout';

/** A field is `{ name, label, type?, options?, required?, check? }`; `check` is the label of a box that arms it. */
function control({ name, type, options, required }, value = '') {
  const common = `name="${name}" id="form-${name}" ${required ? 'autofocus required' : ''}`;
  const option = (entry) => {
    const [key, text] = Array.isArray(entry) ? entry : [entry, entry];
    return `<option value="${escape(key)}" ${[value].flat().includes(key) ? 'selected' : ''}>${escape(text)}</option>`;
  };
  if (options)
    return `<select ${common} ${type === 'tags' ? 'class="tag-autocomplete" multiple' : ''}>${each(options, option)}</select>`;
  if (type === 'textarea')
    return `<textarea ${common} rows="7" placeholder="Write your text in Markdown">${escape(value)}</textarea>`;
  if (type === 'date')
    return `<input type="text" ${common} class="form-date" placeholder="MM/DD/YYYY" value="${escape(showDate(value))}">`;
  return `<input type="text" ${common} value="${escape(value)}">${type === 'hours' ? ' hours' : ''}`;
}

function read({ name, type, required }, form) {
  const text = (form.get(name) ?? '').trim();
  if (required && !text) return [text, 'This field is required'];
  if (type === 'tags') return [form.getAll(name)];
  if (type === 'hours') return Number(text) >= 0 ? [Number(text)] : [text, 'This value must be numeric'];
  if (type !== 'date' || !text) return [text];
  const date = text.replace(/^(\d\d)\/(\d\d)\/(\d{4})$/, '$3-$1-$2');
  return /^\d{4}-\d\d-\d\d$/.test(date) && Date.parse(date) ? [date] : [text, 'This date is not valid'];
}

const frame = ({ path, query }, title, body, button) => ({
  json: {
    modal: `<div class="page-header"><h2>${escape(title)}</h2></div><form method="post" action="${path}?${escape(query)}" autocomplete="off">${body}
    <div class="form-actions">${button} or <a href="#" class="js-modal-close">cancel</a></div></form>`,
  },
});

/** Draws a modal form, whose `columns` are lists of fields, and calls `save` once what was posted is valid. */
export function modalForm(request, title, columns, initial, save) {
  const posted =
    request.method === 'POST' ? columns.flat().map((field) => [field.name, ...read(field, request.form)]) : [];
  const values = Object.fromEntries(posted);
  if (posted.length > 0 && posted.every(([, , error]) => !error)) return save(values);
  const group = (field) => {
    const { name, label, check, required } = field;
    const error = posted.find(([other]) => other === name)?.[2];
    const caption = check
      ? `<label><input type="checkbox" name="change_${name}" ${request.form.has(`change_${name}`) ? 'checked' : ''}> ${check}</label>`
      : label && `<label for="form-${name}">${label}</label>`;
    return `${caption ?? ''}${control(field, values[name] ?? initial[name])}${required ? '<span class="form-required">*</span>' : ''}
      ${error ? `<ul class="form-errors"><li>${error}</li></ul>` : ''}`;
  };
  const body = `<div class="columns">${each(columns, (fields) => `<div>${each(fields, group)}</div>`)}</div>`;
  return frame(request, title, body, '<button type="submit" class="btn btn-blue">Save</button>');
}

export function confirm(request, title, question, act) {
  if (request.method === 'POST') return act();
  const button = '<button type="submit" id="modal-confirm-button" class="btn btn-red">Yes</button>';
  return frame(request, title, `<p class="alert alert-info">${escape(question)}</p>`, button);
}

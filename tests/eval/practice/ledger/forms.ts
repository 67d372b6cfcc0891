import { escape } from '../site';
import { box, each, icon, page, showDate } from './layout';

/** A field is `{ name, label, type?, options?, suggest?, required?, help?, check? }`; `check(value)` gives an error. */
function control({ name, label, type, options, suggest }, value, error) {
  const common = `name="${name}" id="field_${name}" placeholder="${label}" autocomplete="off"`;
  const style = `form-control ${error ? 'is-invalid' : ''}`;
  if (type === 'checkbox')
    return `<input type="checkbox" name="${name}" id="field_${name}" class="mt-2" ${value ? 'checked' : ''}>`;
  if (type === 'textarea') return `<textarea ${common} class="${style}" rows="3">${escape(value)}</textarea>`;
  if (type === 'date')
    return `<input type="text" ${common} class="${style} date-picker" value="${escape(showDate(value ?? ''))}">`;
  if (type === 'money')
    return `<div class="input-group"><span class="input-group-text">£</span><input type="number" step="any" ${common} class="${style}" value="${escape(value)}"></div>`;
  if (options)
    return `<select name="${name}" id="field_${name}" class="form-select">${each(options, (text) => `<option ${text === value ? 'selected' : ''}>${text}</option>`)}</select>`;
  if (!suggest) return `<input type="text" ${common} class="${style}" value="${escape(value)}">`;
  return `<div class="input-group"><input type="text" ${common} class="${style}" value="${escape(value)}" data-suggest="${escape(JSON.stringify(suggest))}">
    <button type="button" tabindex="-1" class="btn btn-light border">${icon('trash')}</button><ul class="dropdown-menu typeahead top-100"></ul></div>`;
}

function read({ name, type, required, check }, form) {
  const text = (form.get(name) ?? '').trim();
  if (type === 'checkbox') return [form.has(name)];
  if (required && !text) return [text, 'This field is required.'];
  let value = text;
  if (type === 'money') value = Math.round(Number(text) * 100) / 100;
  if (Number.isNaN(value)) return [text, 'This must be a number.'];
  if (type === 'date' && text) {
    value = text.replace(/^(\d\d)\/(\d\d)\/(\d{4})$/, '$3-$2-$1');
    if (!/^\d{4}-\d\d-\d\d$/.test(value) || !Date.parse(value)) return [text, 'This is not a valid date.'];
  }
  return [value, check?.(value)];
}

export const positive = (amount) => amount <= 0 && 'The amount must be more than zero.';

/** Draws a form, whose `groups` are titled lists of fields, and calls `save` once what was posted is valid. */
export function formPage(request, { title, groups, initial, button }, save) {
  const fields = request.method === 'POST' ? Object.values(groups).flat() : [];
  const posted = fields.map((field) => [field.name, ...read(field, request.form)]);
  const values = { ...initial, ...Object.fromEntries(posted) };
  const invalid = posted.some(([, , error]) => error);
  if (posted.length > 0 && !invalid) return save(Object.fromEntries(posted));
  const row = (field) => {
    const error = posted.find(([name]) => name === field.name)?.[2];
    // A suggestion box has only its placeholder for a name: its caption is plain text.
    const caption = field.suggest
      ? `<div class="col-4 col-form-label">${field.label}</div>`
      : `<label for="field_${field.name}" class="col-4 col-form-label">${field.label}</label>`;
    return `<div class="row mb-2">${caption}<div class="col-8">${control(field, values[field.name], error)}
      ${error ? `<div class="text-danger">${error}</div>` : ''}${field.help ? `<p class="form-text">${field.help}</p>` : ''}</div></div>`;
  };
  return page(
    request,
    title,
    `${invalid ? '<div class="alert alert-danger"><strong>Error!</strong> There was something wrong with your submission. Please check out the errors below.</div>' : ''}
    <form method="post" novalidate><div class="row">${each(Object.entries(groups), ([name, list]) => `<div class="col-lg-6">${box(name, each(list, row))}</div>`)}</div>
    <button type="submit" class="btn btn-success">${button}</button></form>`,
  );
}

export function deletePage(request, what, list, remove, warning = '') {
  if (request.method === 'POST') return remove();
  const body = `<p class="text-danger">Deleting stuff from here is permanent.</p><p>Are you sure you want to delete ${escape(what)}? ${warning}</p>
    <form method="post"><a href="${list}" class="btn btn-light border">Cancel</a> <input type="submit" value="Delete permanently" class="btn btn-danger float-end"></form>`;
  return page(request, `Delete ${what}`, box('Are you sure?', body));
}

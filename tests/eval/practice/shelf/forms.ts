import { escape } from '../site';
import { each, heading, page } from './layout';

/** A field is `{ name, label, type?, options?, hint?, extra?, check? }`; `check(text)` gives an error, or nothing. */
function group({ name, label, type = 'text', options, hint, extra = '' }, value, error) {
  const common = `name="${name}" id="id_${name}" ${extra}`;
  let control = `<input type="${type}" ${common} class="form-input" autocomplete="off" value="${escape(value)}">`;
  if (type === 'textarea') control = `<textarea ${common} class="form-input" rows="3">${escape(value)}</textarea>`;
  if (options)
    control = `<select ${common}>${each(options, (text) => `<option ${text === value ? 'selected' : ''}>${text}</option>`)}</select>`;
  const labelled =
    type === 'checkbox'
      ? `<label class="form-checkbox"><input type="checkbox" ${common} ${value ? 'checked' : ''}><i class="form-icon"></i> ${label}</label>`
      : `<label for="id_${name}" class="form-label">${label}</label>${control}`;
  return `<div class="form-group">${name === 'notes' ? `<details ${value ? 'open' : ''}><summary>${label}</summary>${control}</details>` : labelled}
    ${error ? `<div class="form-input-hint is-error">${error}</div>` : ''}${hint ? `<div class="form-input-hint">${hint}</div>` : ''}</div>`;
}

/** Draws a form, and calls `save` once what was posted is valid. */
export function formPage(request, { title, fields, initial, button = 'Save', cancel }, save) {
  const { method, form } = request;
  const posted = method === 'POST';
  const read = ({ name, type }) => [name, type === 'checkbox' ? form.has(name) : (form.get(name) ?? '').trim()];
  const values = posted ? Object.fromEntries(fields.map(read)) : initial;
  const errors = fields.map(({ name, check }) => posted && check?.(values[name]));
  if (posted && !errors.some(Boolean)) return save(values);
  return page(
    request,
    title,
    `${heading(title)}<form method="post" novalidate>${each(fields, (field, at) => group(field, values[field.name], errors[at]))}
    <input type="submit" value="${button}" class="btn btn-primary"> ${cancel ? `<a href="${cancel}" class="btn">Nevermind</a>` : ''}</form>`,
  );
}

export const addressCheck = (rows, row, taken) => (url) => {
  if (!/^https?:\/\/\S+\.\S+$/.test(url)) return 'Enter a valid URL.';
  return rows.some((other) => other !== row && other.url === url) && taken;
};

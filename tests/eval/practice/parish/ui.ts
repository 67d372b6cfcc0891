export const db = { enquiries: [], bookings: [], contacts: [], rooms: [], settings: [] };

export const find = (table, id) => db[table].find((row) => row.id === Number(id));
export const esc = (value) => String(value ?? '').replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`);

export async function api(method, table, id?, body?) {
  const response = await fetch(`/api/${table}${id ? `/${id}` : ''}`, {
    method,
    headers: { 'content-type': 'application/json' },
    body: body && JSON.stringify(body),
  });
  const result = await response.json();
  if (!response.ok) throw new Error(result.message);
  if (method === 'GET') db[table] = result;
  else await api('GET', table);
  return result;
}

let timer;
export function toast(message) {
  const box = document.querySelector('#toast');
  box.textContent = message;
  clearTimeout(timer);
  timer = setTimeout(() => (box.textContent = ''), 3500);
}

export function modal(title, body, verb, submit) {
  const dialog = document.createElement('dialog');
  dialog.innerHTML = `<form>
    <header><h2>${esc(title)}</h2><button type="button" class="plain" aria-label="Close" data-close>×</button></header>
    <div class="fields">${body}</div><p class="error" role="alert"></p>
    <footer><button type="button" data-close>Cancel</button><button class="primary">${verb}</button></footer></form>`;
  dialog.querySelectorAll('[data-close]').forEach((button) => button.addEventListener('click', () => dialog.close()));
  dialog.addEventListener('close', () => dialog.remove());
  dialog.addEventListener('submit', async (event) => {
    event.preventDefault();
    try {
      await submit(event.target);
      dialog.close();
    } catch (error) {
      dialog.querySelector('.error').textContent = error.message;
    }
  });
  document.body.append(dialog);
  dialog.showModal();
  dialog.querySelector('input')?.focus();
}

function control({ key, label, type = 'text', required, options, half, hint }, row) {
  const value = row[key];
  const common = `name="${key}" ${required ? 'required' : ''}`;
  if (type === 'checkbox') {
    return `<label class="tick"><input type="checkbox" ${common} ${value ? 'checked' : ''}> ${label}</label>`;
  }
  if (type === 'radio') {
    const choice = (text) =>
      `<label class="tick"><input type="radio" ${common} value="${text}" ${text === value ? 'checked' : ''}> ${text}</label>`;
    return `<fieldset><legend>${label}</legend>${options.map(choice).join('')}</fieldset>`;
  }
  let input = `<input type="${type}" ${common} value="${esc(value)}" ${type === 'number' ? 'min="0"' : ''}>`;
  if (type === 'textarea') input = `<textarea ${common} rows="5">${esc(value)}</textarea>`;
  if (type === 'room') {
    const option = ({ id, name }) => `<option value="${id}" ${id === value ? 'selected' : ''}>${esc(name)}</option>`;
    input = `<select ${common}><option value="">Choose a room…</option>${db.rooms.map(option).join('')}</select>`;
  }
  if (type === 'contact') {
    input = `<input ${common} list="people" autocomplete="off" placeholder="Start typing a name" value="${esc(find('contacts', value)?.name)}">
      <datalist id="people">${db.contacts.map(({ name }) => `<option value="${esc(name)}"></option>`).join('')}</datalist>`;
  }
  return `<label class="${half ? 'half' : ''}"><span>${label}${required ? ' *' : ''}</span>${input}${hint ? `<small>${hint}</small>` : ''}</label>`;
}

export const controls = (fields, row) => fields.map((field) => control(field, row)).join('');

export function valuesOf(fields, form) {
  const read = ({ key, type }) => {
    const input = form.elements[key];
    const text = input.value.trim();
    if (type === 'checkbox') return input.checked;
    if (type === 'number' || type === 'room') return text ? Number(text) : null;
    if (type !== 'contact') return text;
    const contact = db.contacts.find(({ name }) => name.toLowerCase() === text.toLowerCase());
    if (!contact) throw new Error(`There is no contact called “${text}”. Add them under Contacts first.`);
    return contact.id;
  };
  return Object.fromEntries(fields.map((field) => [field.key, read(field)]));
}

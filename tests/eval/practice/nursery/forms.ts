import { escape } from '../site';
import { CATEGORIES, POTS } from './seed';

export const FIELDS = {
  plants: [
    { name: 'name', label: 'Plant name', required: true },
    { name: 'category', label: 'Category', type: 'select', choices: CATEGORIES, required: true },
    { name: 'pot', label: 'Pot size', type: 'select', choices: POTS, required: true },
    { name: 'listed', label: 'Show in shop', type: 'checkbox' },
    { name: 'price', label: 'Price (£)', type: 'money', required: true, hint: 'including VAT' },
    { name: 'stock', label: 'Qty in stock', type: 'count' },
    { name: 'description', label: 'Description', type: 'textarea' },
  ],
  customers: [
    { name: 'name', label: 'Full name', required: true },
    { name: 'email', label: 'E-mail', type: 'email', required: true },
    { name: 'phone', label: 'Telephone' },
    { name: 'town', label: 'Town' },
    { name: 'trade', label: 'Trade account', type: 'checkbox' },
  ],
  discounts: [
    { name: 'code', label: 'Code', required: true },
    { name: 'type', label: 'Type', type: 'radio', choices: ['Percentage', 'Fixed amount'], required: true },
    { name: 'amount', label: 'Value', type: 'money', required: true },
    { name: 'minimum', label: 'Minimum spend (£)', type: 'money' },
    { name: 'expires', label: 'Expiry date', type: 'date', hint: 'dd/mm/yyyy, or blank for no expiry' },
    { name: 'active', label: 'Enabled', type: 'checkbox' },
  ],
  settings: [
    { name: 'shop', label: 'Shop name', required: true },
    { name: 'email', label: 'Send order alerts to', type: 'email', required: true },
    { name: 'delivery', label: 'Delivery charge (£)', type: 'money', required: true },
    { name: 'lowStock', label: 'Low stock level', type: 'count', hint: 'warn at or below this quantity' },
    { name: 'holiday', label: 'Holiday mode', type: 'checkbox', hint: 'closes the checkout' },
  ],
};

export const ukDate = (iso) => iso.split('-').reverse().join('/');

export const options = (choices, chosen, blank) =>
  `<option value="">${blank}</option>` +
  choices.map((choice) => `<option${choice === chosen ? ' selected' : ''}>${escape(choice)}</option>`).join('');

/** Returns undefined for text that the field cannot hold. */
function parse({ type, choices }, text) {
  if (type === 'checkbox') return text !== '';
  if (type === 'money') return /^£?(\d+(\.\d\d?)?)?$/.test(text) ? Number(text.replace('£', '')) : undefined;
  if (type === 'count') return /^\d*$/.test(text) ? Number(text) : undefined;
  if (type === 'email') return /^\S+@\S+$/.test(text) ? text : undefined;
  if (choices) return choices.includes(text) ? text : undefined;
  if (type !== 'date' || !text) return text;
  const [, day = '', month = '', year] = /^(\d\d?)\/(\d\d?)\/(\d{4})$/.exec(text) ?? [];
  const iso = `${year}-${month.padStart(2, '0')}-${day.padStart(2, '0')}`;
  return new Date(iso).toJSON()?.startsWith(iso) ? iso : undefined;
}

export function read(table, form) {
  const [values, errors] = [{}, {}];
  for (const field of FIELDS[table]) {
    const text = (form.get(field.name) ?? '').replaceAll('\r\n', '\n').trim();
    values[field.name] = parse(field, text);
    if (field.required && !text) errors[field.name] = 'This field is required.';
    else if (values[field.name] === undefined) errors[field.name] = 'Please enter a valid value.';
  }
  return { values, errors };
}

function control({ name, type, choices }, value = '') {
  const named = `id="${name}" name="${name}"`;
  const radio = (choice) =>
    `<label><input type="radio" name="${name}" value="${choice}"${choice === value ? ' checked' : ''}> ${choice}</label>`;
  if (type === 'radio') return choices.map(radio).join(' &nbsp; ');
  if (type === 'select') return `<select ${named}>${options(choices, value, '-- Please select --')}</select>`;
  if (type === 'checkbox') return `<input type="checkbox" ${named} value="1"${value ? ' checked' : ''}>`;
  if (type === 'textarea') return `<textarea ${named} rows="8" cols="70">${escape(value)}</textarea>`;
  if (type === 'money' && typeof value === 'number') value = value.toFixed(2);
  if (type === 'date') value = ukDate(value);
  return `<input type="text" ${named} size="${type && type !== 'email' ? 10 : 40}" value="${escape(value)}">`;
}

export function formRows(fields, values, errors) {
  const row = (field) => `<tr><th><label for="${field.name}">${field.label}:</label>
    ${field.required ? '<span class="error">*</span>' : ''}</th><td>${control(field, values[field.name])}
    <small>${field.hint ?? ''}</small> <span class="error">${errors[field.name] ?? ''}</span></td></tr>`;
  return `<table class="form">${fields.map(row).join('')}</table>`;
}

import { escape } from '../site';
import { DAYS, PLANS, ROOMS } from './seed';

const field = (name, label, type = 'text', more = {}) => ({ name, label, type, ...more });
const required = { required: true };

export const FORMS = {
  members: [
    field('name', 'Full name', 'text', required),
    field('email', 'Email', 'email', required),
    field('phone', 'Phone', 'tel'),
    field('plan', 'Plan', 'select', { options: PLANS, ...required }),
    field('renews', 'Renewal date', 'date', required),
    field('emergency', 'Emergency contact'),
  ],
  coaches: [
    field('name', 'Full name', 'text', required),
    field('teaches', 'Specialities'),
    field('email', 'Email', 'email', required),
    field('phone', 'Phone', 'tel'),
  ],
  classes: [
    field('name', 'Class name', 'text', required),
    field('coachId', 'Coach', 'record', { table: 'coaches', ...required }),
    field('day', 'Day', 'select', { options: DAYS, ...required }),
    field('time', 'Starts at', 'time', required),
    field('room', 'Location', 'select', { options: ROOMS, ...required }),
    field('capacity', 'Capacity', 'number', { step: 1, ...required }),
    field('description', 'Description', 'textarea'),
  ],
  invoices: [
    field('memberId', 'Member', 'record', { table: 'members', ...required }),
    field('description', 'Description', 'text', required),
    field('amount', 'Amount (£)', 'number', { step: 0.01, ...required }),
    field('due', 'Due date', 'date', required),
  ],
  settings: [
    field('clubName', 'Club name', 'text', required),
    field('email', 'Reply-to address', 'email', required),
    field('paymentDays', 'Payment terms (days)', 'number', { step: 1, ...required }),
    field('footer', 'Invoice footer', 'textarea'),
    field('renewalMail', 'Email members before their renewal date', 'switch'),
    field('birthdayMail', 'Send birthday greetings', 'switch'),
    field('weeklyMail', 'Send staff a weekly summary', 'switch'),
  ],
  notes: [field('notes', 'Staff notes', 'textarea')],
  freeze: [field('frozenUntil', 'Frozen until', 'date', required)],
  enrol: [field('memberId', 'Member', 'record', { table: 'members', ...required })],
};

function control(db, spec, id, value) {
  const { name, type } = spec;
  const common = `id="${id}" name="${name}" ${spec.required ? 'required' : ''}`;
  const option = (key, text) => `<option value="${key}" ${key === value ? 'selected' : ''}>${escape(text)}</option>`;
  if (type === 'textarea') return `<textarea class="form-control" rows="5" ${common}>${escape(value)}</textarea>`;
  if (type === 'select')
    return `<select class="form-select" ${common}>${spec.options.map((text) => option(text, text)).join('')}</select>`;
  if (type === 'record') {
    const options = db[spec.table].map((row) => option(row.id, row.name)).join('');
    return `<select class="form-select js-select2" data-placeholder="Choose…" ${common}><option></option>${options}</select>`;
  }
  if (type === 'date')
    return `<input type="text" class="form-control js-date" placeholder="Select a date" value="${escape(value)}" ${common}>`;
  const range = spec.step ? `min="${spec.step}" step="${spec.step}"` : '';
  return `<input type="${type}" class="form-control" value="${escape(value)}" ${range} ${common}>`;
}

export const inputs = (db, form, values = {}) =>
  FORMS[form]
    .map((spec) => {
      const [id, value] = [`${form}-${spec.name}`, values[spec.name]];
      if (spec.type !== 'switch')
        return `<div class="mb-3"><label class="form-label" for="${id}">${spec.label}</label>${control(db, spec, id, value)}</div>`;
      return `<div class="form-check form-switch mb-3"><input class="form-check-input" type="checkbox" role="switch" id="${id}" name="${spec.name}" ${value ? 'checked' : ''}>
        <label class="form-check-label" for="${id}">${spec.label}</label></div>`;
    })
    .join('');

/** The posted values of a form, and the first required field that was left empty. */
export function read(form, posted) {
  const parse = ({ name, type }) => {
    const text = (posted.get(name) ?? '').replaceAll('\r\n', '\n').trim();
    if (type === 'switch') return posted.has(name);
    return type === 'number' || type === 'record' ? Number(text) : text;
  };
  const values = Object.fromEntries(FORMS[form].map((spec) => [spec.name, parse(spec)]));
  return { values, missing: FORMS[form].find((spec) => spec.required && !values[spec.name]) };
}

import { escape } from '../site';
import { day, ME } from './seed';

export const STATUSES = ['New', 'In Progress', 'Client Review', 'On Hold', 'Resolved', 'Closed', 'Rejected'];
export const PRIORITIES = ['Low', 'Normal', 'High', 'Urgent', 'Immediate'];
export const TRACKERS = ['Design', 'Task', 'Defect', 'Change request'];
export const ACTIVITIES = ['Design', 'Artworking', 'Development', 'Meeting', 'Project management'];
export const ROLES = ['Manager', 'Designer', 'Freelancer', 'Reporter'];

export const byId = (rows, id) => rows.find((row) => row.id === Number(id));
export const within = (rows, project) => rows.filter((row) => !project || row.project_id === project.id);
export const isOpen = ({ status }) => !['Closed', 'Rejected'].includes(status);

const pairs = (rows) => rows.map(({ id, name }) => [id, name]);
const oneOf = (values) => ({ options: () => values.map((value) => [value, value]) });
const owned = (table) => ({ table, options: ({ db, project }) => pairs(within(db[table], project)) });
const people = (members) => ({
  table: 'users',
  options: ({ db, project }) =>
    pairs(db.users.filter(({ id }) => within(db.members, project).some(({ user_id }) => user_id === id) === members)),
});
const field = (name, label, ...more) => Object.assign({ name, label, type: 'text' }, ...more);
const required = { required: true };
const preset = (initial) => ({ required: true, initial });
const description = field('description', 'Description', { type: 'textarea' });
const due = field('due_date', 'Due date', { type: 'date' });
const assignee = field('assignee_id', 'Assignee', people(true));

export const FIELDS = {
  tickets: [
    field('tracker', 'Tracker', oneOf(TRACKERS), preset('Design')),
    field('is_private', 'Private', { type: 'checkbox' }),
    field('subject', 'Subject', required),
    description,
    field('status', 'Status', oneOf(STATUSES), preset('New')),
    field('priority', 'Priority', oneOf(PRIORITIES), preset('Normal')),
    assignee,
    field('category_id', 'Category', owned('categories')),
    field('version_id', 'Target version', owned('versions')),
    field('client_ref', 'Client reference', { hint: 'The PO or job number to quote on invoices.' }),
    field('parent_id', 'Parent ticket', { type: 'ticket' }),
    field('start_date', 'Start date', { type: 'date', initial: day() }),
    due,
    field('estimated_hours', 'Estimated time', { type: 'hours', unit: 'Hours' }),
    field('done_ratio', '% Done', {
      initial: 0,
      options: () => Array.from({ length: 11 }, (_, step) => [step * 10, `${step * 10} %`]),
    }),
  ],
  time_entries: [
    field('ticket_id', 'Ticket', { type: 'ticket', hint: 'A ticket number. Leave blank to log time on the project.' }),
    field('user_id', 'User', people(true), preset(ME)),
    field('spent_on', 'Date', { type: 'date' }, preset(day())),
    field('hours', 'Hours', { type: 'hours' }, required),
    field('comment', 'Comment'),
    field('activity', 'Activity', oneOf(ACTIVITIES), required),
  ],
  projects: [
    field('name', 'Name', required),
    description,
    field('identifier', 'Identifier', required, {
      type: 'slug',
      hint: 'Lower case letters (a-z), numbers and dashes only.',
    }),
    field('homepage', 'Homepage'),
    field('is_public', 'Public', {
      type: 'checkbox',
      initial: true,
      hint: 'Public projects are visible to every user.',
    }),
  ],
  versions: [
    field('name', 'Name', required),
    field('description', 'Description'),
    field('status', 'Status', oneOf(['open', 'locked', 'closed']), preset('open')),
    due,
    field('sharing', 'Sharing', oneOf(['Not shared', 'With subprojects', 'With project tree']), preset('Not shared')),
  ],
  categories: [field('name', 'Name', required), assignee],
  members: [
    field('user_id', 'User', people(false), required),
    field('roles', 'Roles', oneOf(ROLES), required, { type: 'boxes' }),
  ],
  news: [field('title', 'Title', required), field('summary', 'Summary'), { ...description, ...required }],
  documents: [
    field('category', 'Category', oneOf(['Client documents', 'Studio documents']), preset('Client documents')),
    field('title', 'Title', required),
    description,
  ],
  users: [field('name', 'Name', required), field('mail', 'Email', required)],
};

export const pick = (table, names) => names.split(' ').map((name) => FIELDS[table].find((one) => one.name === name));
export const initial = (fields) => Object.fromEntries(fields.map(({ name, initial }) => [name, initial ?? null]));
export const plain = (db, { table, name }, row) => (table ? byId(db[table], row[name])?.name : row[name]) ?? '';
export const options = (list, chosen) =>
  list
    .map(
      ([value, label]) =>
        `<option value="${escape(value)}"${String(value) === String(chosen) ? ' selected' : ''}>${escape(label)}</option>`,
    )
    .join('');

function control(request, one, value, id) {
  const named = `name="${one.name}" id="${id}"`;
  const box = ([role]) =>
    `<label class="inline"><input type="checkbox" name="${one.name}" value="${role}"${value?.includes(role) ? ' checked' : ''}> ${role}</label>`;
  if (one.type === 'boxes') return one.options().map(box).join(' ');
  const blank = one.initial === undefined ? [['', one.blank ?? (one.required ? '--- Please select ---' : '')]] : [];
  if (one.options) return `<select ${named}>${options([...blank, ...one.options(request)], value)}</select>`;
  if (one.type === 'textarea')
    return `<textarea ${named} class="wiki-edit" cols="60" rows="7">${escape(value)}</textarea>`;
  if (one.type === 'checkbox') return `<input type="checkbox" ${named} value="1"${value ? ' checked' : ''}>`;
  return `<input type="${one.type === 'date' ? 'date' : 'text'}" ${named} size="${one.type === 'text' ? 40 : 10}" value="${escape(value)}">`;
}

export const controls = (request, fields, values, prefix) =>
  fields
    .map(
      (
        one,
      ) => `<p><label for="${prefix}_${one.name}">${one.label}${one.required ? '<span class="required"> *</span>' : ''}</label>
${control(request, one, values[one.name], `${prefix}_${one.name}`)} ${one.unit ?? ''}${one.hint ? `<em class="info">${one.hint}</em>` : ''}</p>`,
    )
    .join('');

/** The value that the text stands for, or undefined if it is invalid. Hours may be written 1.5, 1:30 or 1h30. */
function parse(request, one, text) {
  if (one.options) return one.options(request).find(([value]) => String(value) === text)?.[0];
  if (one.type === 'ticket') return byId(within(request.db.tickets, request.project), text.replace('#', ''))?.id;
  if (one.type === 'date') return /^\d{4}-\d\d-\d\d$/.test(text) ? text : undefined;
  if (one.type === 'slug') return /^(?!new$)[a-z][a-z\d-]*$/.test(text) ? text : undefined;
  if (one.type !== 'hours') return text;
  const [, hours, minutes = 0] = /^(\d*[.,]?\d+) ?(?:(?::|h|hours?) ?(?:(\d+) ?m?)?)?$/.exec(text) ?? [];
  return hours && Number(hours.replace(',', '.')) + Number(minutes) / 60;
}

export function read(request, fields) {
  const [values, errors] = [{}, []];
  for (const one of fields) {
    const text = (request.form.get(one.name) ?? '').replaceAll('\r\n', '\n').trim();
    let value = text ? parse(request, one, text) : null;
    if (one.type === 'checkbox') value = Boolean(text);
    if (one.type === 'boxes') value = ROLES.filter((role) => request.form.getAll(one.name).includes(role));
    if (value === undefined) errors.push(`${one.label} is invalid`);
    else if (one.required && !text) errors.push(`${one.label} cannot be blank`);
    values[one.name] = value === undefined ? text : value;
  }
  return { values, errors };
}

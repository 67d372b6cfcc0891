import { escape } from '../site';
import { box, layout, options, SINGULAR } from './layout';
import { ROLES } from './seed';

const plain = (values) => () => values.map((value) => [value, value]);
const named = (table) => (db) => db[table].map(({ id, name }) => [id, name]);
const slug = { label: 'Slug', help: 'The URL-friendly version of the name. Leave blank to generate it.' };
const TERM = {
  name: { label: 'Name', required: true, unique: true },
  slug,
  description: { label: 'Description', rows: 4 },
};
const PAGE = {
  title: { label: 'Title', required: true },
  body: { label: 'Content', rows: 14, help: 'Markdown is supported.' },
  slug,
  status: { label: 'Status', choices: plain(['Draft', 'Pending', 'Published', 'Trash']), box: 'Publish' },
  date: { label: 'Publish date', type: 'date', required: true, box: 'Publish' },
  author: { label: 'Author', choices: named('users'), numeric: true, box: 'Publish' },
  discussion: { label: 'Allow comments', type: 'checkbox', box: 'Options' },
};
const email = { label: 'Email', type: 'email', required: true };
const FIELDS = {
  pages: PAGE,
  posts: {
    ...PAGE,
    excerpt: { label: 'Excerpt', rows: 2, help: 'An optional summary, shown in lists and feeds.' },
    category: { label: 'Category', choices: named('categories'), numeric: true, box: 'Organise' },
    tags: { label: 'Tags', list: true, help: 'Separate tags with commas.', box: 'Organise' },
    featured: { label: 'Pin to the front page', type: 'checkbox', box: 'Options' },
  },
  categories: TERM,
  tags: TERM,
  comments: {
    name: { label: 'Name', required: true },
    email,
    text: { label: 'Comment', rows: 6, required: true },
    status: { label: 'Status', choices: plain(['Approved', 'Pending', 'Spam', 'Trash']) },
  },
  users: {
    username: { label: 'Username', required: true, unique: true },
    email: { ...email, unique: true, help: 'New users get a link at this address to set their password.' },
    name: { label: 'Display name' },
    role: { label: 'Role', choices: plain(ROLES) },
    bio: { label: 'Biographical info', rows: 4 },
  },
  settings: {
    title: { label: 'Site title', required: true, box: 'General' },
    tagline: { label: 'Tagline', help: 'In a few words, explain what this site is about.', box: 'General' },
    email: { ...email, label: 'Administration email', box: 'General' },
    timezone: {
      label: 'Timezone',
      choices: plain(['UTC', 'Europe/London', 'Europe/Paris', 'America/New_York']),
      box: 'General',
    },
    registration: { label: 'Anyone can register', type: 'checkbox', box: 'General' },
    perPage: {
      label: 'Front page shows at most',
      type: 'number',
      numeric: true,
      help: 'Number of posts.',
      box: 'Reading',
    },
    moderation: { label: 'Comments must be manually approved', type: 'checkbox', box: 'Discussion' },
    closeAfter: { label: 'Close comments after (days)', type: 'number', numeric: true, box: 'Discussion' },
  },
};
const fieldsOf = (table) => Object.keys(FIELDS[table]).map((name) => [name, FIELDS[table][name]]);

export function read({ form, db }, table, row) {
  const values = {};
  const errors = {};
  for (const [name, field] of fieldsOf(table)) {
    const text = (form.get(name) ?? '').replace(/\r\n/g, '\n').trim();
    const taken = (other) => other !== row && other[name].toLowerCase() === text.toLowerCase();
    if (field.type === 'checkbox') values[name] = form.has(name);
    else if (field.list)
      values[name] = [...new Set(text.split(',').map((tag) => tag.trim().toLowerCase()))].filter(Boolean);
    else values[name] = field.numeric ? Number(text) : text;
    if (field.required && !text) errors[name] = 'This field is required.';
    else if (field.unique && db[table].some(taken)) errors[name] = 'This is already in use.';
    else if (field.numeric && !/^\d+$/.test(text)) errors[name] = 'Enter a whole number.';
    else if (field.choices && !field.choices(db).some(([value]) => String(value) === text))
      errors[name] = 'Select a valid choice.';
  }
  return { values, errors };
}

function control(db, name, field, value, error) {
  const common = `id="field-${name}" name="${name}"${field.required ? ' required' : ''}`;
  const label = `<label for="field-${name}">${field.label}${field.required ? ' <span class="danger">*</span>' : ''}</label>`;
  let html = `${label}<input type="${field.type ?? 'text'}" ${common} value="${escape(field.list ? value?.join(', ') : value)}">`;
  if (field.type === 'checkbox') html = `<input type="checkbox" ${common}${value ? ' checked' : ''}> ${label}`;
  if (field.rows) html = `${label}<textarea ${common} rows="${field.rows}">${escape(value)}</textarea>`;
  if (field.choices) html = `${label}<select ${common}>${options(field.choices(db), value)}</select>`;
  return `<div class="field">${html}${error ? `<p class="field-error">${error}</p>` : ''}${field.help ? `<p class="help">${field.help}</p>` : ''}</div>`;
}

export const controls = (db, table, values = {}, errors = {}, group = undefined) =>
  fieldsOf(table)
    .filter(([, field]) => field.box === group)
    .map(([name, field]) => control(db, name, field, values[name], errors[name]))
    .join('');

export function editPage(request, table, row, values, errors = {}) {
  const part = (group = undefined) => controls(request.db, table, values, errors, group);
  const panels = (groups) =>
    groups
      .filter(part)
      .map((group) => box(group, part(group)))
      .join('');
  const submit = (label) => `<button class="button primary">${label}</button>`;
  let title = `${row ? 'Edit' : 'Add New'} ${SINGULAR[table]}`;
  let body = `${part()}${submit(row ? `Update ${SINGULAR[table]}` : title)} <a href="/${table}">Cancel</a>`;
  if (table === 'settings') {
    title = 'Settings';
    body = panels(['General', 'Reading', 'Discussion']) + submit('Save Changes');
  } else if (table === 'posts' || table === 'pages') {
    const publish =
      values.status === 'Published' ? '' : ' <button class="button" name="publish" value="1">Publish</button>';
    const trash = row
      ? `<p><button class="link danger" formaction="/${table}/${row.id}/trash" formnovalidate>Move to Trash</button></p>`
      : '';
    body = `<div class="cols"><div>${part()}</div><div class="side">${box('Publish', part('Publish') + submit(row ? 'Update' : 'Save') + publish + trash)}${panels(['Organise', 'Options'])}</div></div>`;
  }
  const failed = Object.keys(errors).length > 0;
  const alert = failed ? '<div class="notice error" role="alert">Please correct the errors below.</div>' : '';
  return layout(request, title, `${alert}<form method="post" action="${request.path}">${body}</form>`, {
    status: failed ? 422 : 200,
  });
}

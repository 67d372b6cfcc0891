import { escape, nextId } from '../site';
import { formPage, taken } from './forms';
import { confirmed, each, link, page, withNotice } from './layout';
import { INTEGRATIONS, PREFERENCES, USER } from './specs';

const PAGES = { '': 'Preferences', '/integrations': 'Integrations', '/keys': 'API keys', '/users': 'Users' };
const menu = Object.entries(PAGES).map(([path, title]) => link(`/settings${path}`, title));
const cells = (tag, values) => `<tr>${each(values, (value) => `<${tag}>${value}</${tag}>`)}</tr>`;
const grid = (head, rows) => `<table>${cells('th', head)}${each(rows, (row) => cells('td', row))}</table>`;

const single = (table, title, spec) => (request) => {
  const [row] = request.db[table];
  const save = (values) => Object.assign(row, values) && withNotice(request.path, `${title} saved!`);
  return formPage(request, { title, menu, spec, row, submit: 'Update', check: undefined, save });
};

function keysPage(request) {
  const row = ({ id, description, used }) => [
    escape(description),
    `<code>practice-token-${id}</code>`,
    used ?? 'Never used',
    confirmed(`/keys/${id}/remove`, 'Remove'),
  ];
  const table = grid(['Description', 'Token', 'Last Used', 'Actions'], request.db.keys.map(row));
  return page(request, 'API keys', menu, table + link('/keys/new', 'Create a new API key'));
}

function usersPage(request) {
  const tools = (id) =>
    id === 1 ? '(you)' : `${link(`/users/${id}/edit`, 'Edit')}, ${confirmed(`/users/${id}/remove`, 'Remove')}`;
  const row = ({ id, username, admin, seen }) => [escape(username), admin ? 'Yes' : 'No', seen ?? 'Never', tools(id)];
  const table = grid(['Username', 'Administrator', 'Last Login', 'Actions'], request.db.users.map(row));
  return page(request, 'Users', menu, table + link('/users/new', 'Add user'));
}

const editor = (table, noun, spec, unique) => (request, row) => {
  const [rows, cancel] = [request.db[table], `/settings/${table}`];
  const check = (values) =>
    values.password !== values.confirmation
      ? 'Passwords are not the same.'
      : taken(rows, unique, values, row) && `This ${noun} already exists.`;
  const save = (values) => {
    if (!values.password) for (const name of ['password', 'confirmation']) delete values[name];
    if (row) Object.assign(row, values);
    else rows.push({ ...values, id: nextId(rows) });
    return withNotice(cancel, `The ${noun} was saved.`);
  };
  const [title, fields] = row
    ? [`Edit ${noun}`, spec.replace(/(password|confirmation)\*/g, '$1')]
    : [`New ${noun}`, spec];
  const shown = { ...row, password: '', confirmation: '' };
  return formPage(request, { title, menu, spec: fields, row: shown, submit: 'Save', cancel, check, save });
};

const remover =
  (table) =>
  ({ db }, row) => {
    if (row !== db.users[0]) db[table] = db[table].filter((other) => other !== row);
    return { json: { next: `/settings/${table}` } };
  };

export const settingsRoutes = {
  'ANY /settings': single('preferences', 'Preferences', PREFERENCES),
  'ANY /settings/integrations': single('integrations', 'Integrations', INTEGRATIONS),
  'GET /settings/keys': keysPage,
  'GET /settings/users': usersPage,
  'ANY /keys/new': editor('keys', 'API key', 'description*|API Key Label', 'description'),
  'ANY /users/new': editor('users', 'user', USER, 'username'),
  'ANY /users/:id/edit': editor('users', 'user', USER, 'username'),
  'POST /keys/:id/remove': remover('keys'),
  'POST /users/:id/remove': remover('users'),
};

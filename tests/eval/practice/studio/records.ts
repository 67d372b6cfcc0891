import { escape, nextId } from '../site';
import { byId, controls, FIELDS, initial, plain, read, within } from './fields';
import {
  base,
  contextual,
  deleteLink,
  done,
  errorBox,
  grid,
  icon,
  link,
  list,
  NO_DATA,
  page,
  ticketLink,
  wiki,
} from './layout';
import { ME } from './seed';

/** The records with plain forms: what one is called, the link that adds one, and where they are listed. */
export const KINDS = {
  members: ['Member', 'New member', '/settings/members'],
  versions: ['Version', 'New version', '/settings/versions'],
  categories: ['Ticket category', 'New category', '/settings/categories'],
  time_entries: ['Spent time', 'Log time', '/time_entries'],
  news: ['News', 'Add news', '/news'],
  documents: ['Document', 'New document', '/documents'],
  projects: ['Project', 'New project', '/settings'],
  users: ['Account', 'New user', '/admin/users'],
};
const SETTINGS = { info: 'Project', members: 'Members', versions: 'Versions', categories: 'Ticket categories' };

export const addLink = (project, table) => icon(`${base(project)}/${table}/new`, KINDS[table][1], 'add');
const rowLinks = (table, { id }) =>
  `<span class="buttons">${icon(`/${table}/${id}/edit`, 'Edit', 'edit')} ${deleteLink(`/${table}/${id}/delete`)}</span>`;
const fieldsOf = (table, row) => (table === 'members' && row ? FIELDS.members.slice(1) : FIELDS[table]);
const form = (
  request,
  table,
  row,
  values,
) => `<form method="post" action="${row ? `/${table}/${row.id}/edit` : `${base(request.project)}/${table}/new`}">
<div class="box tabular">${controls(request, fieldsOf(table, row), values, table)}</div><input type="submit" name="commit" value="${row ? 'Save' : 'Create'}"></form>`;

export function editRecord(request, table, row, given = {}) {
  const { db, method, project } = request;
  const [name, adding, listed] = KINDS[table];
  const fields = fieldsOf(table, row);
  const { values, errors } =
    method === 'GET' ? { values: row ?? { ...initial(fields), ...given }, errors: [] } : read(request, fields);
  if (table === 'projects' && db.projects.some((other) => other !== row && other.identifier === values.identifier))
    errors.push('Identifier has already been taken');
  const title = row ? `${name} ${table === 'members' ? byId(db.users, row.user_id).name : ''}`.trim() : adding;
  if (method === 'GET' || errors.length)
    return page(request, title, errorBox(errors) + form(request, table, row, values));
  const saved = Object.assign(row ?? { id: nextId(db[table]), ...(project && { project_id: project.id }) }, values);
  if (!row) db[table].push(saved);
  if (!row && table === 'projects')
    db.members.push({ id: nextId(db.members), project_id: saved.id, user_id: ME, roles: ['Manager'] });
  return done(
    request,
    base(table === 'projects' ? saved : project) + listed,
    `Successful ${row ? 'update' : 'creation'}.`,
  );
}

export function deleteRecord(request, table, row) {
  const { db, project } = request;
  const field = FIELDS.tickets.find((one) => one.table === table)?.name;
  if (field) for (const ticket of db.tickets) if (ticket[field] === row.id) ticket[field] = null;
  db[table] = db[table].filter((other) => other !== row);
  return done(request, base(project) + KINDS[table][2], 'Successful deletion.');
}

export function recordTable({ db }, table, rows) {
  const cell = (one, row) =>
    one.type === 'ticket' && row.ticket_id ? ticketLink(byId(db.tickets, row.ticket_id)) : escape(plain(db, one, row));
  return grid(
    [...FIELDS[table].map(({ label }) => label), ''],
    rows.map((row) => [...FIELDS[table].map((one) => cell(one, row)), rowLinks(table, row)]),
  );
}

export function settingsPage(request, shown = 'info') {
  const { db, project } = request;
  if (!Object.hasOwn(SETTINGS, shown)) return undefined;
  const tabs = Object.entries(SETTINGS).map(([name, label]) =>
    link(`${base(project)}/settings/${name}`, label, `id="tab-${name}"${name === shown ? ' class="selected"' : ''}`),
  );
  const body =
    shown === 'info'
      ? form(request, 'projects', project, project)
      : `<p>${addLink(project, shown)}</p>${recordTable(request, shown, within(db[shown], project))}`;
  return page(request, 'Settings', `<div class="tabs">${list(tabs)}</div><div class="tab-content">${body}</div>`);
}

export function recordsPage(request, table) {
  const { db, project } = request;
  const rows = within(db[table], project).reverse();
  const actions = project ? [addLink(project, table)] : [];
  const post = (row) =>
    `<article>${contextual(rowLinks(table, row))}<h3>${escape(row.title)}</h3><p><em>${escape(row.summary ?? row.category)}</em></p>${wiki(row.description)}</article>`;
  if (table !== 'time_entries')
    return page(request, table === 'news' ? 'News' : 'Documents', rows.map(post).join('') || NO_DATA, { actions });
  const total = rows.reduce((sum, { hours }) => sum + hours, 0).toFixed(2);
  return page(
    request,
    'Spent time',
    `<p class="query-totals">Hours: <b>${total}</b></p>${recordTable(request, table, rows)}`,
    { actions },
  );
}

import { practiceSite } from '../site';
import { byId } from './fields';
import { page } from './layout';
import { listPage } from './list';
import { activityPage, adminPage, homePage, myPage, overviewPage, projectsPage, searchPage, userPage } from './pages';
import { deleteRecord, editRecord, KINDS, recordsPage, settingsPage } from './records';
import { ME, seed } from './seed';
import { bulkEdit, deleteTickets, editTicket, newTicket, ticketPage } from './ticket';

const PAGES = {
  '/': homePage,
  '/projects': projectsPage,
  '/my/page': myPage,
  '/my/account': (request) => editRecord(request, 'users', byId(request.db.users, ME)),
  '/help': (request) =>
    page(request, 'Help', '<p>To change several tickets, tick them and right-click or use Actions.</p>'),
  '/logout': (request) => page(request, 'Sign out', '<p>Close the browser to end single sign-on.</p>'),
};

function tickets(outer, part, verb) {
  const { db, method, query } = outer;
  if (!part) return listPage(outer);
  if (part === 'new') return newTicket(outer);
  const rows = (/^\d+$/.test(part) ? [part] : query.getAll('ids')).map((id) => byId(db.tickets, id)).filter(Boolean);
  const [row] = rows;
  if (!row) return undefined;
  const shared = rows.every(({ project_id }) => project_id === row.project_id);
  const request = { ...outer, project: shared ? byId(db.projects, row.project_id) : undefined };
  if (part === 'bulk_edit') return bulkEdit(request, rows);
  if (part === 'delete') return method === 'POST' ? deleteTickets(request, rows) : undefined;
  if (!verb) return ticketPage(request, row);
  if (verb === 'edit') return editTicket(request, row);
  if (verb === 'copy') return newTicket(request, row);
  if (verb === 'time_entries') return editRecord(request, verb, undefined, { ticket_id: row.id });
  if (verb !== 'watch' || method !== 'POST') return undefined;
  row.watched = !row.watched;
  return { redirect: `/tickets/${row.id}` };
}

function records(request, table, part, verb) {
  const { db, method, project } = request;
  const global = ['projects', 'users'].includes(table);
  if (!part) return KINDS[table][2] === `/${table}` ? recordsPage(request, table) : undefined;
  if (part === 'new') return global === !project ? editRecord(request, table, undefined) : undefined;
  const row = byId(db[table], part);
  if (!row) return undefined;
  const scoped = { ...request, project: table === 'projects' ? row : byId(db.projects, row.project_id) };
  if (verb === 'edit') return editRecord(scoped, table, row);
  if (table === 'users') return userPage(scoped, row);
  return verb === 'delete' && method === 'POST' && !global ? deleteRecord(scoped, table, row) : undefined;
}

function respond(outer) {
  if (Object.hasOwn(PAGES, outer.path)) return PAGES[outer.path](outer);
  const parts = outer.path.split('/').filter(Boolean);
  const project = parts[0] === 'projects' ? outer.db.projects.find((one) => one.identifier === parts[1]) : undefined;
  const [section = '', part, verb] = parts.slice(project ? 2 : 0);
  const tab = /^(admin|users|search)$/.test(section) ? undefined : section && `/${section}`;
  const request = { ...outer, project, tab };
  if (project && !section) return overviewPage(request);
  if (project && section === 'settings') return settingsPage(request, part);
  if (section === 'tickets') return tickets(request, part, verb);
  if (section === 'activity') return activityPage(request);
  if (section === 'search') return searchPage(request);
  if (section === 'admin') return adminPage(request, part);
  return Object.hasOwn(KINDS, section) ? records(request, section, part, verb) : undefined;
}

export default practiceSite(import.meta.dirname, { seed, respond });

import { escape } from '../site';
import { ACTIVITIES, byId, isOpen, PRIORITIES, ROLES, STATUSES, TRACKERS, within } from './fields';
import { base, box, grid, icon, link, list, page, ticketLink, userLink, wiki } from './layout';
import { filtered } from './list';
import { addLink } from './records';
import { ME } from './seed';

const FIXED = {
  roles: ['Roles', ROLES],
  trackers: ['Trackers', TRACKERS],
  statuses: ['Ticket statuses', STATUSES],
  priorities: ['Priorities', PRIORITIES],
  activities: ['Activities (time tracking)', ACTIVITIES],
};

const projects = (db) =>
  list(db.projects.map((one) => link(base(one), one.name, 'class="project"') + wiki(one.description)));
const news = ({ db, project }) =>
  box(
    'Latest news',
    list(within(db.news, project).map((row) => link(`${base(byId(db.projects, row.project_id))}/news`, row.title))),
  );
const tickets = (db, title, rows) =>
  box(
    `${title} (${rows.length})`,
    grid(
      ['Project', 'Ticket', 'Status'],
      rows.map((row) => [escape(byId(db.projects, row.project_id).name), ticketLink(row), row.status]),
    ),
  );
const assigned = (db, id) => db.tickets.filter((row) => isOpen(row) && row.assignee_id === id);

export const homePage = (request) =>
  page(
    request,
    'Home',
    `<p>Welcome to the studio's tracker. Please log your time by Friday afternoon, and keep client feedback on the ticket.</p>
${news(request)}${box('Latest projects', projects(request.db))}`,
  );

export const projectsPage = (request) =>
  page({ ...request, tab: '/projects' }, 'Projects', projects(request.db), {
    actions: [addLink(undefined, 'projects')],
  });

export function myPage(request) {
  const { db } = request;
  return page(
    request,
    'My page',
    tickets(db, 'Tickets assigned to me', assigned(db, ME)) +
      tickets(
        db,
        'Watched tickets',
        db.tickets.filter(({ watched }) => watched),
      ),
  );
}

export const userPage = (request, { id, name, mail }) =>
  page(
    request,
    name,
    `<p>Email: ${escape(mail)}</p>${tickets(request.db, 'Assigned tickets', assigned(request.db, id))}`,
    { actions: [icon(`/users/${id}/edit`, 'Edit', 'edit')] },
  );

export function overviewPage(request) {
  const { db, project } = request;
  const counts = TRACKERS.map((tracker) => {
    const rows = within(db.tickets, project).filter((row) => row.tracker === tracker);
    const open = rows.filter(isOpen).length;
    return [link(filtered(project, 'tracker', 'is', tracker), tracker), open, rows.length - open, rows.length];
  });
  const holders = (role) => within(db.members, project).filter(({ roles }) => roles.includes(role));
  const members = ROLES.filter((role) => holders(role).length).map(
    (role) =>
      `<p>${role}: ${holders(role)
        .map(({ user_id }) => userLink(db, user_id))
        .join(', ')}</p>`,
  );
  const tracking = grid(['', 'open', 'closed', 'Total'], counts) + link(`${base(project)}/tickets`, 'View all tickets');
  return page(
    request,
    'Overview',
    `${wiki(project.description)}<br>${box('Ticket tracking', tracking)}${box('Members', members.join(''))}${news(request)}`,
  );
}

export function activityPage(request) {
  const { db, project } = request;
  const notes = db.notes.filter(({ ticket_id }) => byId(within(db.tickets, project), ticket_id)).reverse();
  const event = (note) =>
    `<h3>${note.on}</h3><dl><dt>${ticketLink(byId(db.tickets, note.ticket_id))}</dt><dd>${wiki(note.text)}${userLink(db, note.user_id)}</dd></dl>`;
  return page(request, 'Activity', `<div id="activity">${notes.map(event).join('')}</div>`);
}

export function searchPage(request) {
  const { db, project, query } = request;
  const asked = (query.get('q') ?? '').trim();
  const direct = /^#?\d+$/.test(asked) && byId(db.tickets, asked.replace('#', ''));
  if (direct) return { redirect: `/tickets/${direct.id}` };
  const words = asked.toLowerCase().split(/\s+/);
  const notes = (row) => db.notes.filter(({ ticket_id }) => ticket_id === row.id).map(({ text }) => text);
  const text = (row) =>
    [row.subject, query.has('titles_only') ? '' : [row.description, notes(row)]].join(' ').toLowerCase();
  const rows = within(db.tickets, project).filter((row) => asked && words.every((word) => text(row).includes(word)));
  const result = (row) =>
    `<dt><span class="project">${escape(byId(db.projects, row.project_id).name)}</span> - ${link(`/tickets/${row.id}`, `${row.tracker} #${row.id} (${row.status}): ${row.subject}`)}</dt><dd>${wiki(row.description)}</dd>`;
  return page(
    request,
    'Search',
    `<form id="search-form"><div class="box"><input type="text" name="q" id="search-input" size="60" value="${escape(asked)}">
<label><input type="checkbox" name="titles_only"${query.has('titles_only') ? ' checked' : ''}> Search titles only</label></div><input type="submit" value="Search"></form>
<h3>Results (${rows.length})</h3><dl id="search-results">${rows.reverse().map(result).join('')}</dl>`,
  );
}

export function adminPage(request, part) {
  const { db } = request;
  const menu = list([
    link('/projects', 'Projects'),
    link('/admin/users', 'Users'),
    ...Object.entries(FIXED).map(([name, [label]]) => link(`/admin/${name}`, label)),
  ]);
  if (part === 'users')
    return page(
      request,
      'Users',
      grid(
        ['Name', 'Email'],
        db.users.map(({ id, mail }) => [userLink(db, id), escape(mail)]),
      ),
      { actions: [addLink(undefined, 'users')], sidebar: menu },
    );
  if (!Object.hasOwn(FIXED, part)) return page(request, 'Administration', `<div id="admin-menu">${menu}</div>`);
  const [title, names] = FIXED[part];
  return page(
    request,
    title,
    `${grid(
      ['Name'],
      names.map((name) => [name]),
    )}<em class="info">This list is set in the server's configuration.</em>`,
    { sidebar: menu },
  );
}

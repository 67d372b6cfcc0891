import { escape } from '../site';
import { base, byId, input, link, list, page } from './layout';
import { isOpen, sidebar, ticketLine, within } from './list';
import { wikiPath } from './planning';
import { ME, PEOPLE, TYPES } from './seed';
import { tidy } from './tickets';

const box = (title, body) => `<div class="box"><h3>${title}</h3>${body}</div>`;
const titled = (request, title, body, side = '') =>
  page(request, { title, tab: title, body: `<h2>${title}</h2>${body}`, side });
const projects = (db) =>
  list(db.projects.map((row) => `${link(base(row), row.name)}<p>${escape(row.description)}</p>`));

export function overview(request) {
  const { db, project } = request;
  const count = (type) => {
    const rows = within(project, db.tickets).filter((row) => row.type === type);
    return `${link(`${base(project)}/tickets?type=${type}`, type)}: ${rows.filter(isOpen).length} open / ${rows.length}`;
  };
  const members = `<p>Manager: ${PEOPLE[0]}</p><p>Developers: ${PEOPLE.slice(1).join(', ')}</p>`;
  return titled(
    request,
    'Overview',
    `<p>${escape(project.description)}</p>${box('Ticket tracking', list(TYPES.map(count)))}${box('Members', members)}`,
    sidebar(project),
  );
}

export function activity(request) {
  const { db, project } = request;
  const events = within(project, db.tickets).flatMap((row) =>
    [{ ticket: row.id, date: row.created, author: row.author, text: 'Opened' }, ...db.notes, ...db.log]
      .filter(({ ticket }) => ticket === row.id)
      .map(({ date, author, text }) => `${date} ${ticketLine(row)}<p><em>${escape(text)}</em> — ${author}</p>`),
  );
  return titled(request, 'Activity', list(events.sort().reverse().slice(0, 20)));
}

function search(request) {
  const { db, query } = request;
  const text = tidy(query.get('q'));
  const numbered = /^#?\d+$/.test(text) && byId(db.tickets, text.replace('#', ''));
  if (numbered) return { redirect: `/tickets/${numbered.id}` };
  const has = (...parts) =>
    text &&
    text
      .toLowerCase()
      .split(/\s+/)
      .every((word) => parts.join(' ').toLowerCase().includes(word));
  const owner = (row) => byId(db.projects, row.project);
  const notes = (row) => db.notes.filter(({ ticket }) => ticket === row.id).map((note) => note.text);
  const hit = (row, href, title, excerpt) =>
    `${owner(row).name} - ${link(href, title)}<p>${escape(excerpt.slice(0, 90))}...</p>`;
  const hits = [
    ...db.tickets
      .filter((row) => has(row.subject, row.description, ...notes(row)))
      .map((row) =>
        hit(row, `/tickets/${row.id}`, `${row.type} #${row.id} (${row.status}): ${row.subject}`, row.description),
      ),
    ...db.pages
      .filter((row) => has(row.title, row.text))
      .map((row) => hit(row, wikiPath(owner(row), row.title), `Wiki: ${row.title}`, row.text)),
  ];
  const form = `<form class="box">${input('q', text, 'type="text" size="50" aria-label="Search terms"').replace('id="q"', '')} <input type="submit" value="Search"></form>`;
  return titled(request, 'Search', `${form}<h3>Results (${hits.length})</h3>${list(hits)}`);
}

function myPage(request) {
  const { tickets, watches } = request.db;
  const mine = tickets.filter((row) => row.assignee === ME && isOpen(row));
  const watched = watches.map(({ ticket }) => byId(tickets, ticket));
  return titled(
    request,
    'My page',
    box(`Tickets assigned to me (${mine.length})`, list(mine.map(ticketLine))) +
      box('Watched tickets', list(watched.map(ticketLine))),
    `<h3>${ME}</h3>norlen@larkfield.example`,
  );
}

const WELCOME =
  '<p>Welcome to the Larkfield tracker. Please search before opening a ticket. For accounts and new projects, write to admin@larkfield.example.</p>';
const NEWS = list(['Server room move planned for 27 April (2019-03-04)', 'Storefront 3.1 released (2019-01-18)']);
const HELP = list([
  'Type a ticket number into the search box to jump to it.',
  'In the wiki, write = Heading =, * item and [[Page name]].',
  'Only administrators can delete tickets or change a project’s members.',
]);

export const PAGES = {
  '/': (request) =>
    titled(request, 'Home', WELCOME + box('Latest projects', projects(request.db)) + box('Latest news', NEWS)),
  '/projects': (request) => titled(request, 'Projects', projects(request.db), sidebar(undefined)),
  '/my/page': myPage,
  '/search': search,
  '/help': (request) => titled(request, 'Help', HELP),
  '/logout': (request) =>
    titled(
      request,
      'Sign out',
      '<p>You signed in through the company portal. Sign out there to leave the tracker.</p>',
    ),
};

import { practiceSite } from '../site';
import { byId } from './layout';
import { ticketList, within } from './list';
import { activity, overview, PAGES } from './pages';
import { milestone, roadmap, wiki } from './planning';
import { seed } from './seed';
import { bulkEdit, newTicket, ticket } from './tickets';

const GLOBAL = { ...PAGES, '/tickets': ticketList, '/tickets/bulk': bulkEdit };
const IN_PROJECT = {
  '': overview,
  '/activity': activity,
  '/roadmap': roadmap,
  '/tickets': ticketList,
  '/tickets/new': newTicket,
  '/milestones/new': milestone,
};

function inProject(request, rest) {
  if (IN_PROJECT[rest]) return IN_PROJECT[rest](request);
  const [, section, name, verb] = rest.split('/');
  if (section === 'wiki') return wiki(request, name, verb);
  const row = section === 'milestones' && byId(within(request.project, request.db.milestones), name);
  return row ? milestone(request, row) : undefined;
}

function respond(request) {
  const { path, db } = request;
  if (GLOBAL[path]) return GLOBAL[path](request);
  const [, id, verb] = /^\/tickets\/(\d+)(?:\/(edit|watch))?$/.exec(path) ?? [];
  const row = byId(db.tickets, id);
  if (row) return ticket({ ...request, project: byId(db.projects, row.project) }, row, verb);
  const [, slug, rest] = /^\/projects\/([\w-]+)(.*)$/.exec(path) ?? [];
  const project = db.projects.find((entry) => entry.slug === slug);
  return project && inProject({ ...request, project }, rest);
}

export default practiceSite(import.meta.dirname, { seed, respond });

import { practiceSite } from '../site';
import { ACTIONS, bulk, newProject } from './actions';
import { dashboard, projectHeader, projectPage, searchPage } from './boards';
import { byId, page } from './layout';
import { ME, seed } from './seed';
import { taskView } from './task';

function respond(request) {
  const { path, db } = request;
  const [, name, id, verb] = path.split('/');
  if (!name || name === 'dashboard') return dashboard(request, id);
  if (name === 'search') return searchPage(request);
  if (name === 'profile') return page(request, ME, '<p class="alert">This account is managed by the directory.</p>');
  if (name === 'bulk') return bulk(request, id);
  if (path === '/project/new') return newProject(request);
  if (name === 'board' || name === 'list')
    return byId(db.project, id) && projectPage(request, byId(db.project, id), name);
  const row = Object.hasOwn(ACTIONS, name) && byId(db[name], id);
  if (!row) return undefined;
  if (verb) return Object.hasOwn(ACTIONS[name], verb) ? ACTIONS[name][verb](request, row) : undefined;
  if (name !== 'task') return undefined;
  const project = byId(db.project, row.project);
  return page(request, project.name, projectHeader(project, '') + taskView(row, db));
}

export default practiceSite(import.meta.dirname, { seed, respond });

import { practiceSite } from '../site';
import { categoryRoutes } from './categories';
import { entryRoutes } from './entries';
import { feedRoutes } from './feeds';
import { seed } from './seed';
import { settingsRoutes } from './settings';

// A key is a method (or ANY) and a path. In `/feeds/:id`, the id must be that of a row of the table `feeds`.
const ROUTES = { ...entryRoutes, ...feedRoutes, ...categoryRoutes, ...settingsRoutes };

function respond(request) {
  const { method, path, db } = request;
  const [, table, id] = /^\/(\w+)\/(\d+)/.exec(path) ?? [];
  const pattern = path.replace(/\/\d+/, '/:id');
  const route = ROUTES[`${method} ${pattern}`] ?? ROUTES[`ANY ${pattern}`];
  const row = route && db[table]?.find((row) => row.id === Number(id));
  return route && (row || !pattern.includes(':id')) ? route(request, row) : undefined;
}

export default practiceSite(import.meta.dirname, { seed, respond });

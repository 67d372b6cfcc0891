import { practiceSite } from '../site';
import { edit, remove } from './editor';
import { byId } from './fields';
import { page } from './layout';
import { listPage, updateSelected } from './list';
import { REPORTS } from './reports';
import { SECTIONS } from './sections';
import { seed } from './seed';

function respond(request) {
  const { method, path, db } = request;
  if (path === '/') return { redirect: '/dashboard/' };
  if (path === '/shop/') return page(request, 'Shop', '<p>The shop front is closed for maintenance.</p>');
  if (/^\/(account|logout)\/$/.test(path)) return page(request, 'Account', '<p>Managed by single sign-on.</p>');
  const [found, name = '', part, verb] = /^\/dashboard(?:\/(\w+))?(?:\/(\w+))?(?:\/(\w+))?\/?$/.exec(path) ?? [];
  if (found && !part && Object.hasOwn(REPORTS, name)) return REPORTS[name](request, db);
  if (!Object.hasOwn(SECTIONS, name)) return undefined;
  const { bulk, fixed, permanent, view, form, tabs } = SECTIONS[name];
  if (!part) return method === 'POST' && bulk ? updateSelected(request, name) : listPage(request, name);
  if (part === 'create' && !fixed) return edit(request, name, undefined);
  const row = byId(db[name], part);
  if (!row) return undefined;
  if (!verb) return view?.(request, row);
  if (verb === 'edit' && (form || tabs)) return edit(request, name, row);
  return verb === 'delete' && !permanent ? remove(request, name, row) : undefined;
}

export default practiceSite(import.meta.dirname, { seed, respond });

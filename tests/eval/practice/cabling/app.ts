import { practiceSite } from '../site';
import { addEntry, bulk, edit, importRows, remove } from './actions';
import { button, homePage, page } from './layout';
import { listPage, searchPage } from './list';
import { changelog, deleteForm, objectPage } from './object';
import { byId, MODELS } from './schema';
import { seed, session } from './seed';

function respond(incoming) {
  const { method, path, query, db } = incoming;
  const [table, part, verb] = path.split('/').filter(Boolean);
  if (!table) return homePage(incoming);
  if (table === 'search') return searchPage(incoming);
  if (table === 'changelog') return page(incoming, 'Change Log', changelog(session(db).changes));
  if (!Object.hasOwn(MODELS, table)) return undefined;
  const row = byId(db[table], part);
  const back = /^\/\w+\/[!-~]*$/.exec(query.get('return_url') ?? '')?.[0];
  const request = { ...incoming, table, row, back };
  if (!part) return listPage(request);
  if (part === 'add' || (row && verb === 'edit')) return edit(request);
  if (part === 'import') return importRows(request);
  if (part === 'edit' || part === 'delete') return bulk(request, part);
  if (!row) return undefined;
  if (method === 'POST' && verb === 'delete') return remove(request, [row]);
  if (method === 'POST' && verb === 'journal') return addEntry(request);
  const cancel = button(back ?? `/${table}/`, 'outline-secondary', 'x', 'Cancel');
  if (verb === 'delete') return page(request, `Delete ${MODELS[table].one}?`, deleteForm(table, row, '', cancel));
  return [undefined, 'journal', 'changelog'].includes(verb) ? objectPage(request, verb) : undefined;
}

export default practiceSite(import.meta.dirname, { seed, respond });

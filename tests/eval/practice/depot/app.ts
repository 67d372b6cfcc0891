import { nextId, practiceSite } from '../site';
import { homePage, page } from './layout';
import { listPage } from './list';
import { detailsPage, formPage, structurePage } from './record';
import { byId, dependents, read, TABLES } from './schema';
import { seed } from './seed';

const back = (table, flash, path = '') => ({ redirect: `/admin/${table}/${path}?${new URLSearchParams(flash)}` });
const records = (rows) => (rows.length === 1 ? '1 record was' : `${rows.length} records were`);

function edit(request, table, row, source = row) {
  const { method, form, db } = request;
  const initial = Object.fromEntries(TABLES[table].columns.map(({ name, initial }) => [name, initial]));
  if (method === 'GET') return formPage(request, table, row, source ?? initial);
  const { values, errors } = read(db, table, form, row);
  if (Object.keys(errors).length) return formPage(request, table, row, Object.fromEntries(form), errors);
  const id = row?.id ?? nextId(db[table]);
  if (row) Object.assign(row, values);
  else db[table].push({ id, ...values });
  const next = form.has('_continue') ? `${id}/edit` : form.has('_add_another') ? 'new' : '';
  return back(table, { success: `Record was successfully ${row ? 'saved' : 'created'}.` }, next);
}

function remove(db, table, rows) {
  const [used] = rows.flatMap(({ id }) => dependents(db, table, id));
  if (used)
    return back(table, {
      danger: `Failed to delete record. It violates foreign key constraint "${used.other}_${table}_id_fkey".`,
    });
  db[table] = db[table].filter((row) => !rows.includes(row));
  return back(table, { success: `${records(rows)} successfully deleted.` });
}

function act({ form, db }, table) {
  const rows = db[table].filter(({ id }) => form.getAll('rowid').includes(String(id)));
  if (!rows.length) return back(table, { danger: 'Please select at least one record.' });
  if (form.get('operation') === 'Delete') return remove(db, table, rows);
  const values = TABLES[table].actions?.[form.get('operation')];
  if (!values) return back(table, { danger: 'Unknown action.' });
  for (const row of rows) Object.assign(row, values);
  return back(table, { success: `${records(rows)} successfully updated.` });
}

function respond(request) {
  const { method, path, db } = request;
  if (/^\/(admin\/?)?$/.test(path)) return homePage(request);
  if (path === '/logout') return page(request, '', 'Log out', '<p>Close the browser to end single sign-on.</p>');
  const [, table, part, verb] = /^\/admin\/(\w+)(?:\/(\w+))?(?:\/(\w+))?\/?$/.exec(path) ?? [];
  if (!Object.hasOwn(TABLES, table)) return undefined;
  if (!part) return listPage(request, table);
  if (part === 'structure') return structurePage(request, table);
  const row = byId(db[table], part);
  if (row && !verb) return detailsPage(request, table, row);
  if (TABLES[table].readOnly) return back(table, { danger: 'Permission denied.' });
  if (part === 'new') return edit(request, table, undefined);
  if (part === 'action' && method === 'POST') return act(request, table);
  if (!row) return undefined;
  if (verb === 'edit') return edit(request, table, row);
  if (verb === 'clone') return edit(request, table, undefined, row);
  return verb === 'delete' && method === 'POST' ? remove(db, table, [row]) : undefined;
}

export default practiceSite(import.meta.dirname, { seed, respond });

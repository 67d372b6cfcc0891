import { nextId } from '../site';
import { bulkDeletePage, bulkEditPage, editPage, importPage } from './forms';
import { matching } from './list';
import { KIND } from './object';
import { MODELS, nameOf, optionsOf, read, related } from './schema';
import { session } from './seed';

const now = () => new Date().toISOString().slice(0, 16).replace('T', ' ');
const initial = (table) => Object.fromEntries(MODELS[table].fields.map((spec) => [spec.name, spec.initial]));

function done({ db, table, back }, text, redirect = back ?? `/${table}/`, color = 'success') {
  session(db).toasts.push([color, text]);
  return { redirect };
}

function log({ db, table }, row, action) {
  const [object, type] = [`${table}/${row.id}`, MODELS[table].one];
  session(db).changes.push({ object, type, action, time: now(), user: 'admin', name: nameOf(row) });
}

function save(request, values, row = undefined) {
  const rows = request.db[request.table];
  const saved = row ? Object.assign(row, values) : rows[rows.push({ id: nextId(rows), ...values }) - 1];
  log(request, saved, row ? 'Updated' : 'Created');
  return saved;
}

export function edit(request) {
  const { method, db, table, row, form, query, back } = request;
  const { one } = MODELS[table];
  const title = row ? `Editing ${one} ${nameOf(row)}` : `Add a new ${one}`;
  if (method === 'GET') return editPage(request, title, row ?? { ...initial(table), ...Object.fromEntries(query) });
  const { values, errors, valid } = read(db, table, Object.fromEntries(form), row);
  if (!valid) return editPage(request, title, values, errors);
  const saved = save(request, values, row);
  const next = form.has('_addanother') ? `/${table}/add/` : (back ?? `/${table}/${saved.id}/`);
  return done(request, `${row ? 'Modified' : 'Created'} ${one} ${nameOf(saved)}`, next);
}

export function remove(request, rows) {
  const { db, table } = request;
  const used = rows.flatMap(({ id }) => related(db, table, id).flatMap(([, , others]) => others.map(nameOf)));
  if (used.length)
    return done(request, `Unable to delete. Dependent objects were found: ${used.join(', ')}`, undefined, 'danger');
  for (const row of rows) log(request, row, 'Deleted');
  db[table] = db[table].filter((row) => !rows.includes(row));
  db.journal = db.journal.filter(({ object }) => rows.every(({ id }) => object !== `${table}/${id}`));
  return done(request, `Deleted ${rows.length > 1 ? `${rows.length} ${MODELS[table].many}` : nameOf(rows[0])}`);
}

export function bulk(request, verb) {
  const { db, table, form } = request;
  const rows = form.has('_all') ? matching(request) : db[table].filter(({ id }) => form.getAll('pk').includes(`${id}`));
  if (!rows.length) return done(request, `No ${MODELS[table].many} were selected.`, undefined, 'danger');
  if (verb === 'delete') return form.has('_confirm') ? remove(request, rows) : bulkDeletePage(request, rows);
  const fields = MODELS[table].fields.filter(({ unique, check }) => !unique && !check);
  if (!form.has('_apply')) return bulkEditPage(request, rows, fields);
  const given = [...[...form].filter(([, value]) => value), ...form.getAll('_nullify').map((name) => [name, ''])];
  const results = rows.map((row) => read(db, table, { ...row, ...Object.fromEntries(given) }, row));
  const failed = results.find(({ valid }) => !valid);
  if (failed) return bulkEditPage(request, rows, fields, failed.errors);
  rows.forEach((row, index) => save(request, results[index].values, row));
  return done(request, `Updated ${rows.length} ${MODELS[table].many}`);
}

export function importRows(request) {
  const { method, db, table, form } = request;
  if (method === 'GET') return importPage(request);
  const [names, ...lines] = (form.get('data') ?? '')
    .trim()
    .split('\n')
    .map((line) => line.split(',').map((text) => text.trim()));
  const added = [];
  for (const cells of lines) {
    const raw = initial(table);
    for (const spec of MODELS[table].fields.filter(({ name }) => names.includes(name))) {
      const text = cells[names.indexOf(spec.name)] ?? '';
      raw[spec.name] =
        optionsOf(db, spec)?.find(([, label]) => label.toLowerCase() === text.toLowerCase())?.[0] ?? text;
    }
    const { values, errors, valid } = read({ ...db, [table]: [...db[table], ...added] }, table, raw);
    if (!valid) return importPage(request, `Record ${added.length + 1} ${Object.entries(errors)[0].join(': ')}`);
    added.push(values);
  }
  for (const values of added) save(request, values);
  return added.length
    ? done(request, `Imported ${added.length} ${MODELS[table].many}`)
    : importPage(request, 'No records found.');
}

export function addEntry(request) {
  const { db, table, row, form, path } = request;
  const [kind, comments] = [form.get('kind'), form.get('comments')?.trim()];
  if (!comments || !KIND.choices.includes(kind))
    return done(request, 'Kind and comments are required.', path, 'danger');
  db.journal.push({ id: nextId(db.journal), object: `${table}/${row.id}`, kind, comments, created: now() });
  return done(request, 'Created journal entry', path);
}

export const db = { notes: [], notebooks: [], files: [], settings: [] };

export const byId = (table, id) => db[table].find((row) => row.id === Number(id));
export const settings = () => db.settings[0];
export const today = () => new Date().toISOString().slice(0, 10);
export const liveNotes = () => db.notes.filter((note) => !note.archived && !note.trashed);
export const allTags = () => [...new Set(liveNotes().flatMap((note) => note.tags))].sort();

async function call(method, path, fields?) {
  const headers = { 'content-type': 'application/json' };
  const response = await fetch(`/api/${path}`, { method, headers, body: JSON.stringify(fields) });
  if (!response.ok) throw new Error(`Request failed with status ${response.status}`);
  return response.json();
}

export const load = () => Promise.all(Object.keys(db).map(async (table) => (db[table] = await call('GET', table))));
export const update = async (table, row, fields) =>
  Object.assign(row, await call('PATCH', `${table}/${row.id}`, fields));

export async function create(table, fields) {
  const row = await call('POST', table, fields);
  db[table].push(row);
  return row;
}

export async function remove(table, row) {
  await call('DELETE', `${table}/${row.id}`);
  db[table] = db[table].filter((other) => other !== row);
}

import { reactive } from 'vue/dist/vue.esm-bundler.js';

export const SECTIONS = ['Soprano', 'Alto', 'Tenor', 'Bass'];
export const VOICINGS = ['SATB', 'SSA', 'TTBB', 'Unison'];
export const SEASONS = ['General', 'Christmas', 'Easter'];
export const VENUES = ['Parish Hall', 'Mill Lane School', 'St Oswin’s Church'];

export const db = reactive({ pieces: [], singers: [], rehearsals: [], loans: [], settings: [] });
export const ui = reactive({ path: location.pathname, toast: '', question: null, editing: null });

export function go(path) {
  history.pushState(null, '', path);
  ui.path = path;
  scrollTo(0, 0);
}
addEventListener('popstate', () => (ui.path = location.pathname));

let toastTimer;
export function notify(message) {
  ui.toast = message;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => (ui.toast = ''), 4000);
}

async function api(path, method = 'GET', body = undefined) {
  const headers = { 'content-type': 'application/json' };
  const response = await fetch(`/api/${path}`, { method, headers, body: JSON.stringify(body) });
  if (response.ok) return response.json();
  notify('Something went wrong. Please reload the page.');
  throw new Error(`${method} ${path} gave ${response.status}`);
}

export const load = () => Promise.all(Object.keys(db).map(async (table) => (db[table] = await api(table))));
export const find = (table, id) => db[table].find((row) => row.id === id);
export const sorted = (rows, field) => rows.toSorted((a, b) => a[field].localeCompare(b[field]));
export const day = (date) => new Date(`${date}T12:00`).toLocaleDateString('en-GB', { dateStyle: 'full' });
export const edit = (table, row) => (ui.editing = { table, row: { ...row } });
export const ask = (text, verb, action) => (ui.question = { text, verb, action });

export async function save(table, { id, ...fields }, message) {
  const row = await api(id ? `${table}/${id}` : table, id ? 'PATCH' : 'POST', fields);
  if (id) Object.assign(find(table, id), row);
  else db[table].push(row);
  if (message) notify(message);
  return row;
}

export async function remove(table, id, message) {
  await api(`${table}/${id}`, 'DELETE');
  db[table] = db[table].filter((row) => row.id !== id);
  notify(message);
}

/** Deletes a piece or a singer after asking, unless a loan still refers to it. */
export function removeLinked(table, row) {
  const [loanField, list] = table === 'pieces' ? ['pieceId', 'pieceIds'] : ['singerId', 'absentIds'];
  const label = row.title ?? row.name;
  if (db.loans.some((loan) => loan[loanField] === row.id)) return notify('Borrowed copies must be returned first.');
  ask(`Delete ${label}? This cannot be undone.`, 'Delete', async () => {
    for (const rehearsal of db.rehearsals.filter((each) => each[list].includes(row.id))) {
      await save('rehearsals', { id: rehearsal.id, [list]: rehearsal[list].filter((id) => id !== row.id) }, '');
    }
    await remove(table, row.id, `${label} deleted`);
    go(table === 'pieces' ? '/library' : '/singers');
  });
}

import { useSyncExternalStore } from 'react';
import { toast } from 'sonner';

export const ME = 1;
export const STATUSES = [
  ['todo', 'To do'],
  ['doing', 'In progress'],
  ['done', 'Done'],
];
export const PRIORITIES = [
  ['low', 'Low'],
  ['medium', 'Medium'],
  ['high', 'High'],
];

export const choices = (rows) => rows.map(({ id, name }) => [id, name]);
export const byId = (rows, id) => rows.find((row) => row.id === Number(id));

const listeners = new Set();
let state = { db: null, url: new URL(location.href) };

function set(change) {
  state = { ...state, ...change };
  for (const listener of listeners) listener();
}

function subscribe(listener) {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export const useStore = () => useSyncExternalStore(subscribe, () => state);

addEventListener('popstate', () => set({ url: new URL(location.href) }));

export function navigate(to) {
  history.pushState(null, '', to);
  set({ url: new URL(location.href) });
}

export function setParam(name, value, method = 'pushState') {
  const url = new URL(location.href);
  if (value) url.searchParams.set(name, value);
  else url.searchParams.delete(name);
  history[method](null, '', url);
  set({ url });
}

async function send(method, path, body) {
  const headers = { 'content-type': 'application/json' };
  const response = await fetch(`/api/${path}`, { method, headers, body: JSON.stringify(body) }).catch(() => null);
  if (response?.ok) return response.json();
  toast.error('Something went wrong. Reload and try again.');
  throw new Error(`${method} ${path} failed`);
}

const edit = (table, change) => set({ db: { ...state.db, [table]: change(state.db[table]) } });

export const load = async () => set({ db: await send('GET', 'workspace') });

export async function create(table, fields) {
  const row = await send('POST', table, fields);
  edit(table, (rows) => [...rows, row]);
  return row;
}

export async function update(table, id, fields) {
  edit(table, (rows) => rows.map((row) => (row.id === id ? { ...row, ...fields } : row)));
  await send('PATCH', `${table}/${id}`, fields);
  toast.success('Changes saved', { id: 'saved' });
}

export async function remove(table, id) {
  await send('DELETE', `${table}/${id}`);
  edit(table, (rows) => rows.filter((row) => row.id !== id));
  toast('Deleted');
}

export const { computed, createApp, reactive, ref } = Object(globalThis).Vue;

export const db = reactive({});
export const ui = reactive({ path: location.pathname, toasts: [], question: null, menu: '' });
export const copy = (value) => JSON.parse(JSON.stringify(value));
export const byId = (table, id) => db[table].find((row) => row.id === Number(id));
export const load = async () => Object.assign(db, await (await fetch('/api/all')).json());

export function go(path) {
  history.pushState(null, '', path);
  ui.path = path;
}

export function toast(text) {
  ui.toasts.push(text);
  setTimeout(() => ui.toasts.shift(), 5000);
}

async function send(method, path, body, message) {
  const headers = { 'content-type': 'application/json' };
  const row = await (await fetch(`/api/${path}`, { method, headers, body: JSON.stringify(body) })).json();
  await load();
  if (message) toast(message);
  return row;
}

export const save = (table, row, message = row.id ? 'Saved.' : 'Added Successfully.') =>
  row.id ? send('PATCH', `${table}/${row.id}`, row, message) : send('POST', table, row, message);
export const remove = (table, id) => send('DELETE', `${table}/${id}`, undefined, 'Deleted Successfully.');

/** Opens the confirmation dialog, which runs `yes` if the user agrees. */
export const ask = (text, yes, style = 'primary') => (ui.question = { text, yes, style });

export const statusOf = (monitor) => (!monitor.active ? 'Paused' : monitor.error ? 'Down' : 'Up');
export const colourOf = (monitor) =>
  ({ Paused: 'bg-secondary', Down: 'bg-danger', Up: 'bg-success' })[statusOf(monitor)];

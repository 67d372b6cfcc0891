import { ElMessage, ElMessageBox, reactive, ref } from './libraries';

export const db = reactive({ owners: [], patients: [], appointments: [], stock: [], settings: [] });
export const route = ref(location.hash.slice(1) || '/');
addEventListener('hashchange', () => (route.value = location.hash.slice(1) || '/'));

export const go = (path) => (location.hash = path);
export const find = (table, id) => db[table].find((row) => row.id === id);
export const load = async (table) => (db[table] = await (await fetch(`/api/${table}`)).json());
export const ask = (message, title) =>
  ElMessageBox.confirm(message, title, { type: 'warning' }).then(
    () => true,
    () => false,
  );

async function send(method, table, { id, ...fields }, done) {
  const response = await fetch(id ? `/api/${table}/${id}` : `/api/${table}`, {
    method,
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify(fields),
  });
  if (!response.ok) {
    ElMessage.error((await response.json()).message);
    return false;
  }
  await load(table);
  if (done) ElMessage.success(done);
  return true;
}

export const save = (table, row, done = 'Saved') => send(row.id ? 'PATCH' : 'POST', table, row, done);
export const remove = (table, { id }) => send('DELETE', table, { id }, 'Deleted');

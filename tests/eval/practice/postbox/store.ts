export const { Vue, ElementPlus, ElementPlusIconsVue } = Object(globalThis);
export const { computed, createApp, reactive, ref } = Vue;
export const { ElMessage, ElMessageBox } = ElementPlus;

const here = () => location.pathname + location.search;

export const db = reactive({});
export const route = ref(here());
export const copy = (value) => JSON.parse(JSON.stringify(value));
export const byId = (table, id) => db[table].find((row) => row.id === Number(id));
export const load = async () => Object.assign(db, await (await fetch('/api/all')).json());
export const members = (list) => db.subscribers.filter(({ lists }) => lists.includes(list));
export const required = { required: true, message: 'Please fill in this field.' };
export const valid = (form) => form.validate().catch(() => false);

addEventListener('popstate', () => (route.value = here()));
export function go(path) {
  history.pushState(null, '', path);
  route.value = path;
}

/** Resolves with the row, or with nothing after showing why the server refused. */
async function send(method, path, body, message) {
  const headers = { 'content-type': 'application/json' };
  const response = await fetch(`/api/${path}`, { method, headers, body: JSON.stringify(body) });
  const json = await response.json();
  if (!response.ok) return void ElMessage.error(json.message);
  await load();
  if (message) ElMessage.success(message);
  return json;
}

export function save(table, row, message = `"${row.name}" ${row.id ? 'updated' : 'created'}`) {
  const body = row.lists ? { ...row, lists: [...new Set(row.lists)].sort((a, b) => a - b) } : row;
  return row.id ? send('PUT', `${table}/${row.id}`, body, message) : send('POST', table, body, message);
}

export const remove = (table, row, message = `"${row.name}" deleted`) =>
  send('DELETE', `${table}/${row.id}`, undefined, message);

export const ask = (text, yes) => ElMessageBox.confirm(text, { confirmButtonText: 'Ok' }).then(yes, () => {});

/** A table's search box and pager. The search applies once it is submitted or cleared. */
export function listing(rows, textOf) {
  const state = reactive({
    typed: '',
    query: '',
    page: 1,
    size: 20,
    search: () => Object.assign(state, { query: state.typed.trim().toLowerCase(), page: 1 }),
    found: computed(() =>
      rows()
        .filter((row) => textOf(row).toLowerCase().includes(state.query))
        .reverse(),
    ),
    shown: computed(() => state.found.slice((state.page - 1) * state.size, state.page * state.size)),
  });
  return state;
}

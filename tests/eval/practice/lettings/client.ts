import { setBasePath } from '@shoelace-style/shoelace/dist/shoelace.js';
import { db, editors, find, page, picked, results } from './pages';
import { button, cap, choices, esc, input, nameOf, select } from './ui';

setBasePath('/lib/@shoelace-style/shoelace/dist');

const $ = (selector) => document.querySelector(selector);
const query = () => new URLSearchParams(location.search);
const section = () => location.pathname.split('/')[1];

function mount(html) {
  document.body.insertAdjacentHTML('beforeend', html);
  return document.body.lastElementChild;
}

async function toast(message, variant = 'success') {
  const icon = variant === 'success' ? 'check2-circle' : 'exclamation-octagon';
  const alert = mount(
    `<sl-alert variant="${variant}" duration="3000" closable><sl-icon slot="icon" name="${icon}"></sl-icon>${esc(message)}</sl-alert>`,
  );
  await alert.updateComplete;
  alert.toast();
}

async function api(method, path, body = undefined) {
  const headers = { 'content-type': 'application/json' };
  const response = await fetch(`/api/${path}`, { method, headers, body: JSON.stringify(body) });
  const json = await response.json();
  if (!response.ok) throw new Error(json.message);
  return json;
}

function render() {
  picked.clear();
  $('main').innerHTML = page(location.pathname, query());
  $('#waiting').textContent = db.jobs.filter((job) => job.status === 'new').length;
  document.title = `${$('h1').textContent} · Wren & Gable`;
  for (const item of $('nav').children) item.classList.toggle('active', item.pathname === `/${section()}`);
}

async function load() {
  Object.assign(db, await api('GET', 'all'));
  render();
}

async function save(work, message) {
  try {
    await work;
    await load();
    toast(message);
  } catch (error) {
    toast(error.message, 'danger');
  }
}

function go(path) {
  history.pushState(null, '', path);
  render();
  scrollTo(0, 0);
}

function refine(name, value) {
  const next = query();
  if ((next.get(name) ?? '') === value) return;
  next.delete('page');
  if (value) next.set(name, value);
  else next.delete(name);
  history.replaceState(null, '', next.size ? `?${next}` : location.pathname);
  picked.clear();
  $('#results').innerHTML = results[section()](next);
}

function read(form) {
  const value = (field, name) => {
    if (field.localName === 'sl-switch') return field.checked;
    if (field.type === 'number' || name === 'rating' || name.endsWith('Id')) return Number(field.value);
    return field.value.trim();
  };
  const pair = (field) => [field.getAttribute('name'), value(field, field.getAttribute('name'))];
  // Shoelace submits through a temporary button with an empty name.
  return Object.fromEntries([...form.querySelectorAll('[name]:not([name=""])')].map(pair));
}

async function ask({ tag = 'sl-dialog', title, fields, confirm = 'Save', variant = 'primary' }, submit) {
  const panel = mount(`<${tag} label="${esc(title)}"><form class="stack">${fields.join('')}</form>
    <sl-button slot="footer" class="cancel">Cancel</sl-button>
    <sl-button slot="footer" class="confirm" variant="${variant}">${confirm}</sl-button></${tag}>`);
  const form = panel.querySelector('form');
  panel.querySelector('.cancel').addEventListener('click', () => panel.hide());
  panel.querySelector('.confirm').addEventListener('click', () => form.requestSubmit());
  // A select inside the form sends the same event when its list closes.
  panel.addEventListener('sl-after-hide', (event) => event.target === panel && panel.remove());
  form.addEventListener('submit', (event) => {
    event.preventDefault();
    if (!panel.open) return;
    panel.hide();
    submit(read(form));
  });
  await panel.updateComplete;
  panel.show();
}

const patch = (table, id, fields) => api('PATCH', `${table}/${id}`, fields);

const actions = {
  go,
  page: (number) => refine('page', number),
  edit(table, id) {
    const { noun, fields, blank } = editors[table];
    ask(
      { tag: 'sl-drawer', title: `${id ? 'Edit' : 'New'} ${noun}`, fields: fields(find(table, id) ?? {}) },
      (values) =>
        save(id ? patch(table, id, values) : api('POST', table, { ...blank, ...values }), `${cap(noun)} saved`),
    );
  },
  remove(table, id) {
    const { noun } = editors[table];
    const fields = [`<p>“${esc(nameOf(find(table, id)))}” will be deleted for good.</p>`];
    const leave = () => location.pathname === `/${table}/${id}` && history.replaceState(null, '', `/${table}`);
    ask({ title: `Delete this ${noun}?`, fields, confirm: 'Delete', variant: 'danger' }, () =>
      save(api('DELETE', `${table}/${id}`).then(leave), `${cap(noun)} deleted`),
    );
  },
  book(table, id) {
    const job = find(table, id);
    const fields = [
      select('contractorId', 'Contractor', job.contractorId, choices(db.contractors)),
      input('visit', 'Visit date', job.visit, 'type="date" required'),
    ];
    ask({ title: `Book a contractor for #${id}`, fields, confirm: 'Book' }, (values) =>
      save(patch(table, id, { ...values, status: 'booked' }), 'Visit booked'),
    );
  },
  notice(table, id) {
    const fields = [input('leaving', 'Move-out date', '', 'type="date" required')];
    ask({ title: `Notice from ${find(table, id).name}`, fields, confirm: 'Record notice' }, (values) =>
      save(patch(table, id, values), 'Notice recorded'),
    );
  },
  stay: (table, id) => save(patch(table, id, { leaving: '' }), 'Notice withdrawn'),
  complete: (table, id) => save(patch(table, id, { status: 'completed' }), 'Repair completed'),
  reopen: (table, id) =>
    save(patch(table, id, { status: find(table, id).visit ? 'booked' : 'new' }), 'Repair reopened'),
  bulk: () =>
    save(
      Promise.all([...picked].map((id) => patch('jobs', id, { status: 'completed' }))),
      `${picked.size} marked completed`,
    ),
};

function run(action) {
  const [name, ...values] = action.split(':');
  actions[name](...values);
}

function pick(changed) {
  const [all, ...boxes] = $('#results').querySelectorAll('[data-pick]');
  picked.clear();
  for (const box of boxes) {
    if (changed === all) box.checked = all.checked;
    if (box.checked) picked.add(box.dataset.pick);
  }
  all.checked = picked.size === boxes.length;
  all.indeterminate = picked.size > 0 && !all.checked;
  $('#bulk').innerHTML = picked.size
    ? `<div class="bar">${picked.size} selected ${button('bulk', 'Mark completed')}</div>`
    : '';
}

let typing;
document.addEventListener('sl-input', ({ target }) => {
  if (!target.matches('#filters sl-input')) return;
  clearTimeout(typing);
  typing = setTimeout(() => target.isConnected && refine('q', target.value), 250);
});
document.addEventListener('sl-change', ({ target }) => {
  if (target.matches('[data-pick]')) pick(target);
  if (target.matches('#filters sl-select')) refine(target.name, target.value);
  if (target.matches('#filters sl-switch')) refine(target.name, target.checked ? '1' : '');
});
document.addEventListener('sl-select', (event) => run(event.detail.item.value));
document.addEventListener('click', (event) => {
  const action = event.target.closest('[data-action]');
  if (action) return run(action.dataset.action);
  const anchor = event.composedPath().find((node) => node instanceof HTMLAnchorElement);
  if (anchor?.origin !== location.origin || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  go(anchor.pathname + anchor.search);
});
document.addEventListener('submit', (event) => {
  if (event.target.id !== 'settings') return;
  event.preventDefault();
  save(patch('settings', 1, read(event.target)), 'Settings saved');
});
addEventListener('popstate', render);
load();

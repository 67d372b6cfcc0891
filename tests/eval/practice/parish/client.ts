import './style.css';
import { badge, day, related, SECTIONS, SETTINGS } from './sections';
import { TODAY } from './seed';
import { api, controls, db, esc, find, modal, toast, valuesOf } from './ui';

const PAGE = 20;
const LINKS = [
  ['', 'Home', 'M3 11l9-8 9 8M5 10v10h14V10'],
  ['enquiries', 'Enquiries', 'M3 5h18v14H3zM3 6l9 7 9-7'],
  ['bookings', 'Bookings', 'M4 5h16v15H4zM4 10h16M8 3v4M16 3v4'],
  ['contacts', 'Contacts', 'M12 4a4 4 0 100 8 4 4 0 000-8M4 21c0-8 16-8 16 0'],
  ['rooms', 'Rooms', 'M6 21V3h12v18M3 21h18M14 12v1'],
  ['settings', 'Settings', 'M4 7h16M4 17h16M9 4v6M15 14v6'],
];
const main = document.querySelector('main');
let list = { section: undefined, search: '', status: 'All', shown: PAGE };

function route() {
  const [, section, id] = location.pathname.split('/');
  return { section, id, spec: SECTIONS[section], row: SECTIONS[section] && find(section, id) };
}

function drawRail() {
  const fresh = db.enquiries.filter(({ status }) => status === 'New').length;
  const link = ([path, label, icon]) => `<a href="/${path}" ${path === route().section ? 'aria-current="page"' : ''}>
    <svg viewBox="0 0 24 24" aria-hidden="true"><path d="${icon}"/></svg>${label}
    ${path === 'enquiries' && fresh ? `<span class="count">${fresh}</span>` : ''}</a>`;
  document.querySelector('#rail').innerHTML = `${LINKS.map(link).join('')}<a href="/help" class="help">Help</a>
    <button class="avatar" popovertarget="account" title="Account">LM</button>
    <div id="account" popover><strong>Lesley Marrable</strong><p>Bookings secretary</p><a href="/settings">Hall settings</a></div>`;
}

function drawRows() {
  const { section, spec, row: current } = route();
  const words = list.search.toLowerCase().split(/\s+/);
  const rows = db[section]
    .filter((row) => list.status === 'All' || row.status === list.status)
    .filter((row) => words.every((word) => `${spec.title(row)} ${spec.summary(row)}`.toLowerCase().includes(word)))
    .sort(spec.order);
  const item = (row) => `<li><a href="/${section}/${row.id}" class="${row === current ? 'selected' : ''}">
    <strong>${esc(spec.title(row))}</strong>${badge(row.status)}<small>${esc(spec.summary(row))}</small></a></li>`;
  const shown = rows.slice(0, list.shown);
  main.querySelector('.rows').innerHTML = `<ul>${shown.map(item).join('')}</ul>
    <p class="muted">${rows.length ? `Showing ${shown.length} of ${rows.length}` : `No ${section} found.`}
    ${rows.length > shown.length ? '<button data-action="more">Show more</button>' : ''}</p>`;
}

function listPane({ section, spec }) {
  const chip = (status) =>
    `<label><input type="radio" name="status" value="${status}" ${status === 'All' ? 'checked' : ''}><span>${status}</span></label>`;
  return `<section class="list"><header><h1>${spec.heading}</h1>
    ${spec.fixed ? '' : '<button class="primary" data-action="add">+ New</button>'}</header>
    <input type="search" placeholder="Search ${section}">
    ${spec.filters ? `<div class="chips">${['All', ...spec.filters].map(chip).join('')}</div>` : ''}
    <div class="rows"></div></section><section class="detail"></section>`;
}

function detailPane({ id, spec, row }) {
  if (!row) return `<p class="empty">${id ? `That ${spec.noun} was not found.` : 'Select an item to see it here.'}</p>`;
  const menu = () => `<details class="menu"><summary aria-label="More actions">⋯</summary>
    <div>${spec.more(row)}<button class="danger" data-action="remove">Delete</button></div></details>`;
  return `<header><h2>${esc(spec.title(row))}</h2>${badge(row.status)}<div class="actions">${spec.verbs?.(row) ?? ''}
    <button data-action="edit">Edit</button>${spec.fixed ? '' : menu()}</div></header>${spec.body(row)}`;
}

const PAGES = {
  '': () => `<h1>${esc(db.settings[0].hall)}</h1><p class="muted">${day(TODAY)} 2027 · Welcome back, Lesley</p>
    <div class="tiles">${['enquiries', 'bookings', 'contacts'].map((table) => `<a href="/${table}"><b>${db[table].length}</b> ${table}</a>`).join('')}</div>
    ${related('Waiting for an answer', 'enquiries', ({ status }) => status === 'New')}
    ${related('On this week', 'bookings', ({ date, status }) => date >= TODAY && date < '2027-03-15' && status !== 'Cancelled')}`,
  settings: () => `<h1>Settings</h1><form><div class="fields">${controls(SETTINGS, db.settings[0])}</div>
    <footer><button class="primary">Save settings</button></footer></form>`,
  help: () => `<h1>Help</h1><p>Add a person to Contacts before logging their enquiry or booking.</p>
    <p>A new booking is provisional until you confirm it. Cancelling frees the room and keeps the record.</p>`,
};

function draw() {
  const here = route();
  drawRail();
  if (list.section !== here.section || !here.spec) {
    list = { section: here.section, search: '', status: 'All', shown: PAGE };
    main.innerHTML = here.spec
      ? listPane(here)
      : `<section class="page">${PAGES[here.section]?.() ?? '<h1>Page not found</h1>'}</section>`;
  }
  document.title = `${here.spec?.heading ?? main.querySelector('h1').textContent} – Hall office`;
  if (!here.spec) return;
  drawRows();
  main.querySelector('.detail').innerHTML = detailPane(here);
}

function go(path) {
  if (path !== location.pathname) history.pushState(null, '', path);
  draw();
}

function editor(table, row) {
  const { noun, fields, defaults } = SECTIONS[table];
  modal(`${row.id ? 'Edit' : 'New'} ${noun}`, controls(fields, { ...defaults, ...row }), 'Save', async (form) => {
    const values = valuesOf(fields, form);
    const saved = await (row.id
      ? api('PATCH', table, row.id, values)
      : api('POST', table, 0, { ...defaults, ...values }));
    go(`/${table}/${saved.id}`);
    toast(row.id ? 'Changes saved' : `New ${noun} added`);
  });
}

async function update(values, message) {
  const { section, id } = route();
  await api('PATCH', section, id, values);
  draw();
  toast(message);
}

const ACTIONS = {
  add: ({ section }) => editor(section, {}),
  edit: ({ section, row }) => editor(section, row),
  book: ({ row }) => editor('bookings', { contactId: row.contactId ?? row.id, title: row.subject }),
  answer: () => update({ status: 'Open' }, 'Marked as answered'),
  close: () => update({ status: 'Closed' }, 'Enquiry closed'),
  reopen: () => update({ status: 'Open' }, 'Enquiry reopened'),
  confirm: () => update({ status: 'Confirmed' }, 'Booking confirmed'),
  reinstate: () => update({ status: 'Provisional' }, 'Booking reinstated'),
  pay: () => update({ paid: true }, 'Payment recorded'),
  cancel: ({ row }) =>
    modal(
      'Cancel this booking?',
      `<p>${esc(row.title)}, ${day(row.date)}. The room will be free for others.</p>`,
      'Yes, cancel it',
      () => update({ status: 'Cancelled' }, 'Booking cancelled'),
    ),
  remove: ({ section, spec, row }) =>
    modal(`Delete ${spec.noun}?`, `<p>“${esc(spec.title(row))}” will be removed for good.</p>`, 'Delete', async () => {
      await api('DELETE', section, row.id);
      go(`/${section}`);
      toast('Deleted');
    }),
  more() {
    list.shown += PAGE;
    drawRows();
  },
};

document.addEventListener('click', async (event) => {
  const target = event.target as HTMLElement;
  if (!target.closest('summary')) main.querySelector('details[open]')?.removeAttribute('open');
  const link = target.closest('a');
  if (link && !event.ctrlKey && !event.metaKey) {
    event.preventDefault();
    return go(link.pathname);
  }
  try {
    await ACTIONS[target.dataset.action]?.(route());
  } catch (error) {
    toast(error.message);
  }
});
main.addEventListener('input', (event) => {
  const input = event.target as HTMLInputElement;
  if (!input.closest('.list')) return;
  Object.assign(list, { [input.type === 'search' ? 'search' : 'status']: input.value, shown: PAGE });
  drawRows();
});
main.addEventListener('submit', async (event) => {
  event.preventDefault();
  await api('PATCH', 'settings', 1, valuesOf(SETTINGS, event.target));
  toast('Settings saved');
});
addEventListener('popstate', draw);
void Promise.all(Object.keys(db).map((table) => api('GET', table))).then(draw);

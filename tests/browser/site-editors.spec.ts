import { expect } from './fixtures';
import { test } from './library-site';

const MENU = '<a href="/notes">Notes</a> <a href="/people">People</a> <a href="/logout">Log out</a>';
const page = (title, content) => `<title>${title}</title><nav>${MENU}</nav><main><h1>${title}</h1>${content}</main>`;
const post = (path, body) => `fetch('${path}', { method: 'POST', body: ${body} })`;
const rows = (head, ...lines) =>
  `<table><thead><tr>${head.map((each) => `<th>${each}`).join('')}</thead><tbody>${lines
    .map((cells) => `<tr>${cells.map((cell) => `<td>${cell}`).join('')}`)
    .join('')}</tbody></table>`;
const button = (path, label) => `<form method="post" action="${path}"><button>${label}</button></form>`;
const change = (field, value) => ({ kind: 'change', verb: 'set', isHere: true, values: [{ field, value }] });

const EDITOR = `<div><button onclick="${post('/saved', "title.value + '|' + (window.colour?.value ?? '')")}">Update</button></div>
  <div><label>Title <input id="title" value="Bread"></label> <button aria-expanded="false">Add block</button></div>
  <section><h2><button aria-expanded="false" onclick="this.ariaExpanded = true;
    this.closest('section').insertAdjacentHTML('beforeend', '<label>Colour <input id=colour></label>')">Colour</button></h2></section>`;

test.use({
  pages: {
    '/saved': 'ok',
    '/notes/1': page('Bread', EDITOR.replaceAll('title.value', "document.getElementById('title').value")),
    '/notes/2': page(
      'Soup',
      `<button class="button align-center" onclick="${post('/saved', 'cost.value')}"><i data-icon="check" style="display:block;width:16px;height:16px"></i></button>
       <div style="display:contents;overflow:hidden"><div class="field"><div class="field-label">Cost</div>
       <div><div><div><div><input id="cost" placeholder="Enter a value..." value="3"></div></div></div></div></div></div>`,
    ),
    '/notes/3': page(
      'Stew',
      `<label>Title <input value="Stew"></label>
       <button onclick="this.insertAdjacentHTML('afterend', '<div class=notice>Titles are shown to guests.</div>')">Save</button>`,
    ),
    '/notes/4': page(
      'Pie',
      `<a href="/notes/4/edit">Edit</a> ${button('/gone', 'Delete')} ${button('/saved', 'Stop watching')}`,
    ),
    '/notes': page(
      'Notes',
      rows(
        ['Title', 'Written', ''],
        ['<a href="/notes/5">Menu 2024</a>', '2024', button('/gone/5', 'Delete')],
        ['<a href="/notes/6">Menu 2025</a>', '2025', button('/gone/6', 'Delete')],
        ['<a href="/notes/7">Rota</a>', '2025', button('/gone/7', 'Delete')],
      ),
    ),
    '/rooms': page(
      'Rooms',
      rows(
        ['Name', 'Floor', ''],
        ...['Attic', 'Cellar'].map((name) => [
          name,
          '1',
          `<button id="menu" aria-haspopup="true" onclick="this.nextElementSibling.hidden = false">Actions</button>
           <div aria-labelledby="menu" hidden><a href="/rooms/${name}/delete">Delete</a></div>`,
        ]),
      ),
    ),
    ...Object.fromEntries(
      ['Attic', 'Cellar'].map((name) => [
        `/rooms/${name}/delete`,
        page(
          `Delete room ${name}?`,
          `${rows(['Floor'], ['1'])} ${button(`/gone/${name}`, 'Delete')} <a href="/rooms">Cancel</a>`,
        ),
      ]),
    ),
    '/gone/5': page('Notes', '<p role="status">Deleted.</p>'),
    '/gone/6': page('Notes', '<p role="status">Deleted.</p>'),
    '/people': page(
      'People',
      rows(
        ['Login', 'First name', 'Last name', 'Email', ''],
        ...[
          ['Ola', 'Berg'],
          ['Kim', 'Lund'],
        ].map(([first, last], i) => [
          `<a href="/people/${i}">user${i}</a>`,
          first,
          last,
          `<a href="mailto:x@example.org">${first}.${last}@example.org</a>`,
          button(`/locked/${i}`, 'Lock'),
        ]),
      ),
    ),
    '/late': `<title>Notes</title><div id="app"><div class="spinner" style="height:20px"></div></div>
      <script>setTimeout(() => (app.innerHTML = ${JSON.stringify(page('Bread', button('/saved', 'Archive')))}), 1500)</script>`,
  },
});

test('an editor with no form is saved by its Update, and not by a nearer button that unfolds something', async ({
  task,
}) => {
  const run = await task('/notes/1', 'set the title to Rolls', change('title', 'Rolls'));
  expect(run.posts).toEqual(['/saved Rolls|']);
});

test('a section that draws its field only when it is opened is opened for that value', async ({ task }) => {
  const run = await task('/notes/1', 'set the colour to brown', change('colour', 'brown'));
  expect(run.posts).toEqual(['/saved Bread|brown']);
});

test('a field deep in its wrappers goes by its caption, and a bare tick saves it', async ({ task }) => {
  const run = await task('/notes/2', 'set the cost to 5', change('cost', '5'));
  expect([run.posts, run.outcome]).toEqual([['/saved 5'], 'confirmed']);
});

test('a hint that appears after Save is no sign that anything was saved', async ({ task }) => {
  const run = await task('/notes/3', 'set the title to Hotpot', change('title', 'Hotpot'));
  expect(run.outcome).toBe('unconfirmed');
});

test('to remove a record from a watchlist is never to delete it', async ({ task }) => {
  const read = { kind: 'act', verb: 'delete', noun: 'watchlist', name: 'Pie' };
  const run = await task('/notes/4', 'remove Pie from my watchlist', read);
  expect(run.posts).toEqual(['/saved ']);
});

test('a bare year in a series of names is a part of the name, and takes no row by its date', async ({ task }) => {
  const read = { kind: 'act', verb: 'delete', noun: 'note', name: 'Menu 2024 and 2025', many: true };
  const run = await task('/notes', 'delete both notes, Menu 2024 and 2025', read);
  expect(run.posts).toEqual(['/gone/5 ', '/gone/6 ']);
});

test('a person is found by a name that stands in two cells', async ({ task }) => {
  const run = await task('/people', 'lock Kim Lund', { kind: 'act', verb: 'lock', noun: 'account', name: 'Kim Lund' });
  expect(run.posts).toEqual(['/locked/1 ']);
});

test('an app that is still being drawn is waited for', async ({ task }) => {
  const run = await task('/late', 'archive this', { kind: 'act', verb: 'archive', isHere: true });
  expect(run.posts).toEqual(['/saved ']);
});

test('rows whose menus share one id each open their own', async ({ task }) => {
  const run = await task('/rooms', 'delete the Cellar', { kind: 'act', verb: 'delete', noun: 'room', name: 'Cellar' });
  expect(run.posts).toEqual(['/gone/Cellar ']);
});

test('a record that is to be kept is not deleted, whatever was read', async ({ task }) => {
  const read = { kind: 'act', verb: 'delete', noun: 'note', name: 'Pie' };
  const run = await task('/notes/4', 'take Pie off the site, but keep it', read);
  expect([run.posts, run.state]).toEqual([[], 'failed']);
});

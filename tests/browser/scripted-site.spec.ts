import { expect } from './fixtures';
import { test } from './library-site';

const HELPERS = `<script>
  const $ = (selector) => document.querySelector(selector);
  const save = (what, body) => fetch('/saved/' + what, { method: 'POST', body });
  function popUp(role, names, choose) {
    const box = document.createElement('div');
    box.style = 'position:fixed;top:0;right:0;background:white;z-index:9';
    for (const name of names)
      box.append(Object.assign(document.createElement('div'), { role, textContent: name, onclick: () => (box.remove(), choose(name)) }));
    document.body.append(box);
    onkeydown = ({ key }) => key === 'Escape' && box.remove();
  }
</script>`;
const MENU = `<aside><nav><a href="/boats">Boats</a> <a href="/tasks">Tasks</a> <a href="/news">News</a></nav>
  <button aria-haspopup="menu" onclick="popUp('menuitem', ['Preferences', 'Lock screen'], (name) =>
    name === 'Preferences' ? location = '/settings' : save('lock'))">Kim Lund</button></aside>`;
const page = (title, content) => `<title>${title}</title>${HELPERS}${MENU}<main><h1>${title}</h1>${content}</main>`;

// The header is a table of its own, the pages share one address, and the buttons are named only by their tooltips.
const BOATS = `<div><table><tr><th>Name<th>Berth<th></table><table><tbody id="rows"></tbody></table></div>
  <div class="pagination"><button id="back" onclick="draw(-1)">Previous page</button><button id="on" onclick="draw(1)">Next page</button></div>
  <div id="tip" role="tooltip" hidden></div><div id="editor"></div>
  <script>
    const boats = [['Tern', 'North'], ['Skua', 'South'], ['Wren', 'South'], ['Lark', 'North'], ['Kite', 'South'], ['Rook', 'South']];
    let at = 0;
    const icon = (tip, does) => \`<button style="width:24px;height:24px" onclick="\${does}"
      onmouseenter="Object.assign($('#tip'), { hidden: false, textContent: '\${tip}' })" onmouseleave="$('#tip').hidden = true"></button>\`;
    function draw(by) {
      at += 2 * by;
      $('#rows').innerHTML = boats.slice(at, at + 2).map(([name, berth]) =>
        \`<tr><td>\${name}<td>\${berth}<td>\${icon('Inspect', \`save('inspected', '\${name}')\`)}\${icon('Edit', \`edit('\${name}')\`)}\`).join('');
      [$('#back').disabled, $('#on').disabled] = [at === 0, at === 4];
    }
    const list = (id, label, options) => \`<p><label for="\${id}">\${label}</label><input id="\${id}" role="combobox" readonly
      autocomplete="new-password" value="\${options[0]}" onclick='popUp("option", \${JSON.stringify(options)}, (name) => this.value = name)'>\`;
    function edit(name) {
      $('#tip').hidden = true;
      $('#editor').innerHTML = \`<div role="dialog"><h2>Edit \${name}</h2><label>Name <input value="\${name}"></label>
        \${list('a', 'Hull', ['Wood', 'Steel'])}\${list('b', 'Rig', ['Sloop', 'Ketch'])}
        <button onclick="save('boat', ['\${name}', $('#a').value, $('#b').value]); $('#editor').innerHTML = ''">Save</button></div>\`;
    }
    draw(0);
  </script>`;

const card = (
  title,
) => `<div class="task"><input type="checkbox" aria-label="Mark as done" onchange="save('done', '${title}')">
  <span style="cursor:pointer">${title}</span> <button aria-haspopup="menu" aria-label="More actions"></button></div>`;
const item = (title, id) =>
  `<article><h3>${title}</h3><p>Harbour news</p><a href="/news/${id}/keep">keep for later</a></article>`;
const radio = (name) => `<label><input type="radio" name="digest" value="${name}"> ${name}</label>`;

test.use({
  pages: {
    '/boats': page('Boats', BOATS),
    '/tasks': page(
      'Tasks',
      `<form onsubmit="save('task', this[0].value); return false"><input placeholder="Add a task"></form>
       <div>${['Paint the jetty', 'Order rope', 'Fix the crane'].map(card).join('')}</div>`,
    ),
    '/news': page('News', ['Dredging starts', 'New fees'].map(item).join('')),
    '/settings': page(
      'Settings',
      `<form method="post" action="/saved/settings"><label><input type="checkbox" name="storm" checked> Send storm warnings</label>
       <fieldset><legend>Tide report by email</legend>${['daily', 'monthly', 'never'].map(radio).join('')}</fieldset>
       <button>Save</button></form>`,
    ),
  },
});

test('a value finds the list that shows its options only when open, behind a button that only a tooltip names', async ({
  task,
}) => {
  const values = [{ field: 'type', value: 'ketch' }];
  const run = await task('/boats', 'Lark is a ketch now', { kind: 'change', noun: 'boat', name: 'Lark', values });
  expect([run.posts, run.outcome], run.said).toEqual([['/saved/boat Lark,Wood,Ketch'], 'confirmed']);
});

test('a list that is paged in place is turned back to the rows that fit', async ({ task }) => {
  const read = { kind: 'act', verb: 'inspect', noun: 'boat', name: 'North', many: true };
  const run = await task('/boats', 'inspect all the North boats', read);
  expect(run.posts, run.said).toEqual(['/saved/inspected Tern', '/saved/inspected Lark']);
});

test('a setting is found by its description, behind a menu that is drawn when it opens', async ({ task }) => {
  const run = await task('/tasks', 'turn off the storm warnings', {
    kind: 'act',
    verb: 'stop',
    name: 'storm warnings',
  });
  expect([run.posts, run.outcome], run.said).toEqual([['/saved/settings '], 'confirmed']);
});

test('a setting’s option in other words is set only after a question', async ({ task }) => {
  const values = [{ field: 'frequency', value: 'every day' }];
  const read = { kind: 'change', noun: 'setting', name: 'tide report', values };
  const run = await task('/tasks', 'I want the tide report every day', read);
  expect(run.posts, run.said).toEqual(['/saved/settings storm=on&digest=daily']);
  expect(run.asked).toContainEqual(expect.stringContaining('Tide report by email: daily'));
});

test('the box before a task finishes it, and is never ticked to select it', async ({ task }) => {
  const rope = { kind: 'act', noun: 'task', name: 'Order rope' };
  const archived = await task('/tasks', 'archive Order rope', { ...rope, verb: 'archive' });
  expect([archived.state, archived.posts]).toEqual(['failed', []]);
  const run = await task('/tasks', 'complete Order rope', { ...rope, verb: 'complete' });
  expect(run.posts, run.said).toEqual(['/saved/done Order rope']);
});

test('a quick box with no button makes the new record', async ({ task }) => {
  const values = [{ field: 'title', value: 'Grease the winch' }];
  const run = await task('/tasks', 'new task: Grease the winch', { kind: 'create', noun: 'task', values });
  expect(run.posts, run.said).toEqual(['/saved/task Grease the winch']);
});

test('a search of the site follows no link that acts on a row', async ({ task, sites }) => {
  const run = await task('/news', 'open the things to keep for later', { kind: 'go', noun: 'keepsake', name: 'Zebra' });
  expect(run.state).toBe('failed');
  expect(sites.requests.filter(({ url }) => /keep$|saved/.test(url))).toEqual([]);
});

import { expect } from './fixtures';
import { test } from './library-site';

const page = (title, content) =>
  `<title>${title}</title><nav><a href="/jobs">Jobs</a> <a href="/tags">Tags</a> <a href="/trash">Trash</a></nav>
   <main><h1>${title}</h1>${content}</main>`;
const form = (action, inside, button = 'Save') =>
  `<form method="post" action="${action}">${inside}<button>${button}</button></form>`;
const field = (label, name, value = '') => `<p><label>${label} <input name="${name}" value="${value}"></label>`;
const BAR = `<div class="bar"><a href="/jobs/1/edit">Edit</a> <a href="/jobs/1/watch" data-method="post">Watch</a></div>`;
const POSTS_LINKS = `<script>onclick = (event) => { if (!event.target.dataset.method) return; event.preventDefault();
  document.body.appendChild(Object.assign(document.createElement('form'), { method: 'post', action: event.target.href })).submit(); }</script>`;

test.use({
  pages: {
    '/jobs/1': page('Paint the gate', `${BAR}<p>Two coats.</p>${BAR}${POSTS_LINKS}`),
    '/jobs/2': page('Oil the hinges', `<a href="/jobs/2/pester" data-method="post">Reminders</a>${POSTS_LINKS}`),
    '/wiki/Keys': page(
      'Keys',
      `<a href="/wiki/Keys/edit">Edit</a>
       <style>#more{position:relative;width:60px}#more input{position:absolute;inset:0;width:100%;margin:0;opacity:0}
       #more ul{display:none}#more :checked~ul{display:block}</style>
       <div id="more"><input type="checkbox" id="box" role="button" aria-haspopup="true"><label for="box">More</label>
       <ul><li><a href="/wiki/Keys/move">Move</a></ul></div>`,
    ),
    '/wiki/Keys/edit': page(
      'Editing Keys',
      form(
        '/saved',
        `<textarea name="text" rows="6">Shed, Ola Berg, 12\nGate, Kim Lund, 14</textarea>${field('Summary', 'summary')}`,
      ),
    ),
    '/wiki/Keys/move': page('Move Keys', form('/moved', field('New title', 'title', 'Keys'), 'Move page')),
    '/rope': page('Rope', form('/saved', field('Cost price', 'cost', 2) + field('Price (incl. tax)', 'price', 3))),
    '/jobs/3': page(
      'Mend the fence',
      form(
        '/saved',
        `${field('Title', 'title', 'Mend the fence')}
         <div><label><input type="radio" name="do" value="leave" checked> leave</label></div>
         <div><label><input type="radio" name="do" value="resolve" onchange="how.disabled = false"> resolve</label>
           as <select name="how" disabled><option>fixed<option>duplicate</select></div>`,
      ),
    ),
    '/news': page(
      'News',
      ['Gate painted', 'Fence mended']
        .map(
          (title, i) =>
            `<article><h2><a href="/news/${i}">${title}</a></h2><ul><li>Today<li>${form(`/star/${i}`, '', 'Star')}</ul></article>`,
        )
        .join(''),
    ),
    '/tags': page('Tags', '<a href="/tags/new">New tag</a>'),
    '/tags/new': page('New tag', form('/saved', field('Name', 'name'))),
    '/trash': page('Trash', `<ul><li>Sweep the yard ${form('/restored', '', 'Restore')}</ul>`),
  },
});

test('a bar that stands above a record and again below it acts on that record', async ({ task }) => {
  const run = await task('/jobs/1', 'watch this job', { kind: 'act', verb: 'watch', noun: 'job', isHere: true });
  expect(run.posts).toEqual(['/jobs/1/watch ']);
});

test('a link that posts is not followed to look around', async ({ task }) => {
  const run = await task('/jobs/2', 'open the reminders', { kind: 'go', noun: 'reminders' });
  expect([run.state, run.posts]).toEqual(['failed', []]);
});

test('a page is renamed by its Move, behind a menu that has no script, and not by its summary', async ({ task }) => {
  const goal = { kind: 'change', verb: 'set', name: 'Keys', values: [{ field: 'name', value: 'Locks' }] };
  expect((await task('/wiki/Keys', 'rename Keys to Locks', goal)).posts).toEqual(['/moved title=Locks']);
});

test('whose figure it is stays in the text', async ({ task }) => {
  const goal = { kind: 'edit', verb: 'replace', name: 'Keys', old: 'Kim Lund', new: '15' };
  const [post] = (await task('/wiki/Keys', "on Keys, Kim Lund's is 15 now", goal)).posts;
  expect(new URLSearchParams(post.split(' ')[1]).get('text')).toBe('Shed, Ola Berg, 12\r\nGate, Kim Lund, 15');
});

test('a hint in brackets is no part of a label', async ({ task }) => {
  const goal = { kind: 'change', verb: 'set', name: 'Rope', values: [{ field: 'price', value: '4' }] };
  expect((await task('/rope', 'the rope is 4 now', goal)).posts).toEqual(['/saved cost=2&price=4']);
});

test('several names make several records', async ({ task }) => {
  const values = ['wet', 'dry'].map((value) => ({ field: 'name', value }));
  const run = await task('/tags', 'add tags wet and dry', { kind: 'create', noun: 'tag', values });
  expect(run.posts).toEqual(['/saved name=wet', '/saved name=dry']);
});

test('what is to be restored is looked for in the trash', async ({ task }) => {
  const goal = { kind: 'act', verb: 'restore', noun: 'job', name: 'Sweep the yard' };
  const run = await task('/tags', 'bring back Sweep the yard', goal);
  expect([run.posts, run.steps[1].label]).toEqual([['/restored '], 'Click "Trash"']);
});

test('a deed may be a radio button, with a list that it switches on', async ({ task }) => {
  const goal = { kind: 'act', verb: 'close', name: 'Mend the fence', unread: ['as a duplicate'] };
  const run = await task('/jobs/3', 'close Mend the fence as a duplicate', goal);
  expect(run.posts).toEqual(['/saved title=Mend+the+fence&do=resolve&how=duplicate']);
});

test('a list of cards is not the page of each card that it has a heading for', async ({ task }) => {
  const run = await task('/news', 'star Fence mended', { kind: 'act', verb: 'star', name: 'Fence mended' });
  expect(run.posts).toEqual(['/star/1 ']);
});

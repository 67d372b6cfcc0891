import { expect } from './fixtures';
import { test } from './library-site';

const STYLE = `<style>.unseen{position:absolute;width:1px;height:1px;overflow:hidden}
  .row-actions{position:relative;left:-9999em}tr:hover .row-actions{position:static}</style>`;
const page = (title, content) =>
  `<title>${title}</title>${STYLE}<nav><a href="/notes">Notes</a> <a href="/jars">Savings jars</a> <a href="/checks">Checks</a></nav>
   <main><h1>${title}</h1>${content}</main>`;
const form = (action, inside, button = 'Save') =>
  `<form method="post" action="${action}">${inside}<button>${button}</button></form>`;
const field = (label, name, more = '') => `<p><label>${label} <input name="${name}" ${more}></label>`;

const NOTES = [
  ['Ola Berg', 'Lovely photos'],
  ['Kim Lund', 'Where is this?'],
  ['Ola Berg', 'See you there'],
];
const noteRow = ([author, words], i) =>
  `<tr><th><label class="unseen" for="box${i}">Select note</label><input type="checkbox" id="box${i}" name="id" value="${i}">
   <td>${author}<br><a href="mailto:${author[0]}@mail.test">${author[0]}@mail.test</a>
   <td>${words}<div class="row-actions"><button formaction="/pinned/${i}">Pin</button></div><td><a href="/posts/1">Harbour walk</a>`;

test.use({
  pages: {
    '/notes': page(
      'Notes',
      `<form method="post" action="/bulk"><div><select name="do"><option>Bulk actions<option>Approve</select><button>Apply</button></div>
       <table><thead><tr><td><input type="checkbox" aria-label="Select all"><th>Author<th>Note<th>Post</thead>
       <tbody>${NOTES.map(noteRow).join('')}</tbody></table></form>`,
    ),
    '/notes/1': page(
      'Edit note',
      form('/saved', '<label>Comment <textarea name="text" rows="5">Where is this?</textarea></label>'),
    ),
    '/checks': page(
      'Checks',
      '<ul><li><a href="/checks/show/4">Front door</a><li><a href="/checks/show/5">Back door</a></ul>',
    ),
    '/checks/show/4': page('Front door', '<a href="/checks/edit/4">Edit sensor check</a>'),
    '/checks/edit/4': page(
      'Front door',
      form(
        '/saved',
        field('Name', 'name', 'value="Front door"') + field('Interval (seconds)', 'every', 'type="number" value="60"'),
      ),
    ),
    '/checks/new': page(
      'New check',
      form(
        '/saved',
        `<p><label>Type <select name="type" onchange="where.innerHTML = '<label>Host <input name=host></label>'"><option>Web<option>Ping</select></label>
         ${field('Name', 'name')}<p id="where"><label>Host address <input name="url"></label>
         <p><input name="tag" aria-label="Tag"> <input type="button" value="Add"></p>`,
        'Store',
      ),
    ),
    '/jars': page('Savings jars', '<ul><li><a href="/jars/1">Holiday</a><li><a href="/jars/2">Bicycle</a></ul>'),
    '/faults': page(
      'Faults',
      '<nav><a href="/faults">Faults</a></nav><ul><li><a href="/faults/1">Leaking roof</a><li><a href="/faults/2">Stuck gate</a></ul>',
    ),
    '/faults/1': page(
      'Leaking roof',
      ['Ada', 'Bo']
        .map(
          (name) =>
            `<div class="comment">${name} wrote: soon<form method="post" action="/gone/${name}"><button>Delete</button></form></div>`,
        )
        .join('') + '<form method="post" action="/gone/fault"><button>Delete</button></form>',
    ),
    '/repair': page(
      'Repair',
      form(
        '/saved',
        field('Title', 'title', 'value="Gate"') +
          '<label>Assigned to <select name="to"><option value="">– nobody –<option selected>Ada<option>Bo</select></label>',
      ),
    ),
    '/jars/new': page('Savings', form('/saved', field('Name', 'name'), 'Create')),
    '/jars/1': page(
      'Holiday',
      form(
        '/saved',
        field('Name', 'name', 'value="Holiday"') + field('Target amount', 'target', 'type="number" value="900"'),
      ),
    ),
    '/rope': page(
      'Rope',
      form('/saved', field('Price', 'price', 'value="3.20"') + field('Stock', 'stock', 'value="330"')),
    ),
    '/moving': page(
      'Rope',
      `${form('/saved', field('Stock', 'stock', 'value="330" oninput="glide()"'))}<div style="height:9000px"></div>
       <script>function glide(left = 40) { if (left) requestAnimationFrame(() => { scrollTo(0, left * 40); glide(left - 1); }); }</script>`,
    ),
  },
});

test('a control that a row shows only under the pointer is pressed', async ({ task }) => {
  const run = await task('/notes', "pin Kim Lund's note", { kind: 'act', verb: 'pin', noun: 'note', name: 'Kim Lund' });
  expect(run.posts.map((post) => post.split(' ')[0])).toEqual(['/pinned/1']);
});

test('rows that share their links are each taken', async ({ task }) => {
  const goal = { kind: 'act', verb: 'approve', noun: 'note', name: 'Ola Berg', many: true };
  const run = await task('/notes', 'approve all notes from Ola Berg', goal);
  expect(run.posts).toEqual(['/bulk do=Approve&id=0&id=2']);
});

test('a reply is not added to the words that it answers', async ({ task }) => {
  const values = [{ field: 'comment', value: 'By the pier' }];
  const run = await task('/notes/1', 'reply to this: By the pier', {
    kind: 'act',
    verb: 'reply',
    isHere: true,
    values,
  });
  expect([run.state, run.posts]).toEqual(['failed', []]);
});

test('an editor is known by its address, and a duration is written in the unit of its field', async ({ task }) => {
  const goal = { kind: 'change', verb: 'set', name: 'Front door', values: [{ field: 'interval', value: '5 minutes' }] };
  const run = await task('/checks', 'set the Front door interval to 5 minutes', goal);
  expect(run.posts).toEqual(['/saved name=Front+door&every=300']);
});

test('a value follows a field that a choice has swapped, and the Add of one box does not send the form', async ({
  task,
}) => {
  const values = [
    { field: 'type', value: 'Ping' },
    { field: 'name', value: 'Gate' },
    { field: 'host', value: 'gate.test' },
  ];
  const run = await task('/checks/new', 'add a check, type Ping, name Gate, host gate.test', {
    kind: 'create',
    verb: 'create',
    noun: 'check',
    values,
  });
  expect(run.posts).toEqual(['/saved type=Ping&name=Gate&host=gate.test&tag=']);
});

test('a sum that is put into a record overwrites none of its figures', async ({ task }) => {
  const goal = {
    kind: 'change',
    verb: 'set',
    noun: 'jar',
    name: 'holiday savings',
    values: [{ field: 'amount', value: '50' }],
  };
  const run = await task('/jars', 'put 50 in the holiday savings jar', goal);
  expect([run.state, run.posts]).toEqual(['failed', []]);
  expect(run.said).toContain('Target amount');
});

test('a whole number with no field of its own goes to the count, after a question', async ({ task }) => {
  const goal = { kind: 'change', verb: 'set', name: 'rope', values: [{ field: 'amount', value: '284' }] };
  const run = await task('/rope', 'only 284 of the rope left', goal);
  expect([run.posts, run.asked.join()]).toEqual([
    ['/saved price=3.20&stock=284'],
    expect.stringContaining('Stock: 284'),
  ]);
});

test('a copy under a new name does not rename the record', async ({ task }) => {
  const goal = { kind: 'change', verb: 'copy', name: 'Holiday', values: [{ field: 'name', value: 'Skiing' }] };
  const run = await task('/jars', 'copy Holiday and call it Skiing', goal);
  expect([run.state, run.posts]).toEqual(['failed', []]);
});

test('to arrive at a list does not meet an order to do something with it', async ({ task }) => {
  const run = await task('/notes', 'print the checks', { kind: 'go', verb: 'print', noun: 'checks' });
  expect(run.state).toBe('failed');
});

test('a button is pressed only once a script has stopped scrolling the page', async ({ task }) => {
  const goal = { kind: 'change', verb: 'set', isHere: true, values: [{ field: 'stock', value: '7' }] };
  expect((await task('/moving', 'set the stock of this to 7', goal)).posts).toEqual(['/saved stock=7']);
});

test('a visit that leaves an address of the request unused is not confirmed', async ({ task }) => {
  const visit = (words) => task('/notes', words, { kind: 'go', verb: 'open', noun: 'checks', unread: [words] });
  expect((await visit('open the checks')).outcome).toBe('confirmed');
  const run = await visit('the checks need host 10.0.0.7');
  expect([run.outcome, run.said]).toEqual(['unconfirmed', expect.stringContaining('“10.0.0.7”, which this page')]);
});

test('a new record is not confirmed where its form never speaks of the kind that was asked for', async ({ task }) => {
  const create = (noun) =>
    task('/jars/new', `new ${noun} Holiday`, { kind: 'create', noun, values: [{ field: 'name', value: 'Holiday' }] });
  expect((await create('jar')).outcome).toBe('confirmed');
  const run = await create('voucher');
  expect([run.outcome, run.said]).toEqual(['unconfirmed', expect.stringContaining('does not speak of “voucher”')]);
});

test('a figure is moved by a step, and not set to it', async ({ task }) => {
  const goal = { kind: 'change', verb: 'set', isHere: true, values: [{ field: 'price', value: '2' }] };
  expect((await task('/rope', 'raise the price by 2', goal)).posts).toEqual(['/saved price=5.20&stock=330']);
});

test('a comment is deleted, and never the record that it stands on', async ({ task }) => {
  const goal = { kind: 'act', verb: 'delete', noun: 'comment', name: 'roof fault' };
  const vague = await task('/faults', 'delete the comment on the roof fault', goal);
  expect([vague.failure.code, vague.posts], vague.said).toEqual(['cannot-honour', []]);
  const run = await task('/faults', "delete Bo's comment on the roof fault", { ...goal, unread: ['Bo'] });
  expect(run.posts, run.said).toEqual([expect.stringMatching(/^\/gone\/Bo/)]);
});

test('to unassign a record chooses nobody', async ({ task }) => {
  const run = await task('/repair', 'unassign this', { kind: 'act', verb: 'unassign', isHere: true });
  expect(run.posts, run.said).toEqual(['/saved title=Gate&to=']);
});

test('a field that the request forbids to set takes no guessed value', async ({ task }) => {
  const goal = { kind: 'change', verb: 'set', isHere: true, values: [{ field: 'person', value: 'Bo' }] };
  const run = await task('/repair', "don't assign it, but Bo should follow this", goal);
  expect(run.posts.join()).not.toContain('to=Bo');
});

import { expect } from './fixtures';
import { test } from './library-site';

const page = (title, content) =>
  `<title>${title}</title><nav><a href="/members">Members</a> <a href="/products">Products</a> <a href="/notes">Notes</a>
   <a href="/logout">Log out</a></nav><main><h1>${title}</h1>${content}</main>`;
const table = (headings, ...rows) =>
  `<table><thead><tr><th>${headings.join('<th>')}</thead><tbody>${rows.map((cells) => `<tr><td>${cells.join('<td>')}`).join('')}</table>`;
const form = (inside) => `<form method="post" action="/saved">${inside}<button>Save</button></form>`;

test.use({
  pages: {
    '/': page('Club', '<p>Welcome.</p>'),
    '/members': page(
      'Members',

      table(
        ['Name', 'Phone'],
        ['<a href="/members/1">Ola Berg</a>', '555-0101'],
        ['<a href="/members/2">Kim Lund</a>', '555-0102'],
      ),
    ),
    '/members/1': page(
      'Ola Berg',
      form(
        `<label>Name <input name="name" value="Ola Berg"></label> <label>Phone <input name="phone" value="555-0101"></label>
         <div><label>Coach</label> <span>Kim Lund</span> <input type="hidden" name="coach" value="2">
           <button type="button" onclick="this.parentNode.querySelector('input').value = ''; this.remove()">Clear</button>
           <button type="button" aria-haspopup="dialog">Choose</button></div>`,
      ),
    ),
    '/members/2': page('Kim Lund', '<form method="post" action="/gone"><button>Delete</button></form>'),
    '/products': page(
      'Products',
      '<form role="search"><input type="search" name="q"></form>' +
        table(
          ['Name', 'Stock'],
          ['<a href="/products/1">Rope</a>', 4],
          ['<a href="/products/2">Tent</a>', 31],
          ['<a href="/products/3">Pegs</a>', 9],
        ),
    ),
    '/products/1': page(
      'Rope',
      form(
        `<label>Name <input name="name" value="Rope"></label> <label>Length <input name="length" type="number" value="30"></label>
         <label>Store <select name="store"><option>Harbour<option>Hilltop</select></label>`,
      ),
    ),
    '/notes': page('Notes', '<a href="/notes/1">Packing</a> <a href="/notes/2">Camping</a>'),
    // Like many a rich editor, it fills the form's field only after a pause in typing.
    '/notes/1': page(
      'Packing',
      form(
        `<input type="hidden" name="text" value="Take six pegs.">
         <div contenteditable aria-label="Text" oninput="clearTimeout(this.timer);
           this.timer = setTimeout(() => (this.previousElementSibling.value = this.innerText), 300)">Take six pegs.</div>`,
      ),
    ),
    // It says that it saved, and keeps nothing.
    '/notes/2': ({ method }, response) =>
      response.writeHead(200, { 'content-type': 'text/html' }).end(
        page(
          'Camping',
          `${method === 'POST' ? '<p role="status">The note was saved.</p>' : ''}<form method="post">
           <textarea name="text" aria-label="Text" rows="6">Meet at 9.\nBring tea.</textarea><button>Save</button></form>`,
        ),
      ),
  },
});

test('with no chat model, a request told as news is carried out', async ({ say }) => {
  const run = await say('/', 'ola berg has a new phone number, 555-0199');
  expect(run.outcome, run.said).toBe('confirmed');
  expect(run.posts).toEqual(['/saved name=Ola+Berg&phone=555-0199&coach=2']);
});

test('a small model is not asked where the tagger is sure, but reads a chat, and everything with Quick reading off', async ({
  deckhand,
  say,
  useModel,
}) => {
  const model = await useModel(({ schema }) => (schema ? { steps: [{ verb: '', action: 'answer' }] } : 'Chat'));
  await say('/', "change Ola Berg's phone to 555-0199");
  expect(model.requests[0].last).toContain("Request: change Ola Berg's phone");

  await deckhand.settings({ quickReading: true });
  model.requests.length = 0;
  const run = await say('/', "change Ola Berg's phone to 555-0199");
  expect([run.posts.length, model.requests], run.said).toEqual([1, []]);
  const chat = await say('/', 'write me a limerick about rain');
  expect(chat.steps.map(({ action }) => action)).toEqual(['answer']);
});

test('nothing is sent for a later time, a mere remark, a missing field or a missing record', async ({ say }) => {
  for (const words of [
    "change Ola Berg's phone to 555-0199 tomorrow",
    "don't change Ola Berg's phone to 555-0199",
    "what if I changed Ola Berg's phone to 555-0199?",
    "I might change Ola Berg's phone to 555-0199",
    "don't change Ola Berg's phone to 555-0199, it's fine",
    "is Ola Berg's phone 555-0199?",
    'Ola Berg moves tomorrow, change her phone to 555-0199 then',
    "change Ola Berg's shoe size to 41",
    "change Zed Quill's phone to 555-0199",
  ])
    expect((await say('/members', words)).posts, words).toEqual([]);
});

test('a picker is emptied', async ({ task }) => {
  const run = await task('/members', "clear Ola Berg's coach", {
    kind: 'change',
    name: 'Ola Berg',
    values: [{ field: 'coach', value: '' }],
  });
  expect(run.posts, run.said).toEqual(['/saved name=Ola+Berg&phone=555-0101&coach=']);
});

test('a code or a phone number goes into no field for a figure, and a choice may come with its field’s name', async ({
  task,
}) => {
  const change = (field, value) =>
    task('/products/1', `rope is ${value} now`, { kind: 'change', name: 'rope', values: [{ field, value }] });
  for (const value of ['RP-40', '0161 496 0123']) expect((await change('size', value)).posts, value).toEqual([]);
  expect((await change('', 'hilltop store')).posts).toEqual(['/saved name=Rope&length=30&store=Hilltop']);
});

test('a value that is to be removed is written into no field', async ({ task }) => {
  const goal = { kind: 'change', verb: 'remove', isHere: true, values: [{ field: 'name', value: 'sale' }] };
  expect((await task('/products/1', 'remove the name sale from this', goal)).posts).toEqual([]);
});

test('to delete something of a person’s is not to delete the person', async ({ task }) => {
  const goal = { kind: 'act', verb: 'delete', name: 'Kim Lund', noun: 'booking' };
  const run = await task('/members/2', "delete Kim Lund's booking", goal);
  expect([run.state, run.posts]).toEqual(['failed', []]);
});

test('rows under a limit are listed by code, since no search box takes one', async ({ say }) => {
  const run = await say('/products', 'show me the products with stock under 10');
  expect(
    run.replies.map(({ text }) => text),
    run.said,
  ).toEqual(['- Rope\n- Pegs']);
});

test('a rich editor has handed its text over before the form is saved', async ({ task }) => {
  const run = await task('/notes/1', 'ten pegs, not six', { kind: 'edit', isHere: true, old: 'six', new: 'ten' });
  expect(run.posts, run.said).toEqual(['/saved text=Take+ten+pegs.']);
});

test('an editor that comes back without the new words is not confirmed', async ({ task }) => {
  const run = await task('/notes/2', 'coffee, not tea', { kind: 'edit', isHere: true, old: 'tea', new: 'coffee' });
  expect([run.posts.length, run.outcome]).toEqual([1, 'unconfirmed']);
  expect(run.said).toContain('came back without “coffee”');
});

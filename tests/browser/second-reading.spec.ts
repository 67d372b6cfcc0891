import { expect } from './fixtures';
import { test } from './library-site';

const step = (verb, action, fields) => ({ steps: [{ verb, action, ...fields }] });
const change = (record, set, type = 'loan') => step('change', 'change', { record, type, set });
const newBook = (set) => step('add', 'create', { type: 'book', in: '', set });

/** Answers each kind of call: the first reading, the restatement and its reading, a form's fields, a text's line. */
const replying =
  ({ first, command = 'Chat', second, fields = [], line = { line: '', new: '' } }) =>
  ({ last, schema }) => {
    if (!schema) return command;
    if (schema.properties.set) return { set: fields };
    if (schema.properties.line) return line;
    if (schema.properties.button) return { button: 'none' };
    return last.includes(command) ? second : first;
  };

test('a reading that finds nothing is made again from a restatement, and asks before it writes', async ({
  say,
  useModel,
}) => {
  const command = 'Change the loan Atlas of tides: due Friday';
  const [first, second] = [change('Ann Lee', [['due', 'Friday']]), change('Atlas of tides', [['due', 'Friday']])];
  await useModel(replying({ first, command, second }));
  const run = await say('/', 'Ann Lee rang, she keeps Atlas of tides, so it is due Friday');
  expect(run.posts, run.said).toEqual(['/saved/loan title=Atlas+of+tides&due=Friday&state=Late']);
  expect(run.asked[0]).toMatch(/Atlas of tides/);
});

test('a visit that leaves an order unread is not taken for the task', async ({ say, useModel }) => {
  const first = step('open', 'go', { record: 'Atlas of tides', type: 'loan' });
  const command = 'Change the loan Atlas of tides: state Lost';
  await useModel(replying({ first, command, second: change('Atlas of tides', [['state', 'Lost']]) }));
  const run = await say('/loans', 'Atlas of tides fell in the harbour, lost for good');
  expect(run.asked[0], run.said).toBe(`I read your request as “${command}”. Go on with that?`);
  expect(run.posts).toEqual(['/saved/loan title=Atlas+of+tides&due=&state=Lost']);
});

test('a search does not pass for the answer to a question', async ({ say, useModel }) => {
  const first = step('', 'ask', { record: 'Zed Quill', type: 'loan', fact: 'fine' });
  const second = step('search', 'search', { record: 'Atlas', type: 'loan' });
  await useModel(replying({ first, command: 'Search the loans for Atlas', second }));
  const run = await say('/notes/1', 'tell me the fine of Zed Quill, who had an Atlas');
  expect(run.steps.filter(({ action }) => action === 'explore')).toHaveLength(1);
  expect(run.state).toBe('failed');
});

test('a second reading destroys no record that the first did not name', async ({ say, useModel }) => {
  const first = step('move', 'act', { record: 'Zed Quill', type: 'loan', set: [] });
  const second = step('delete', 'act', { record: 'Atlas', type: 'loan', set: [] });
  await useModel(replying({ first, command: 'Delete the loan Atlas', second }));
  const run = await say('/loans', 'move Zed Quill, who had an Atlas');
  expect([run.state, run.asked, run.posts]).toEqual(['failed', [], []]);
  expect(run.steps.filter(({ action }) => action === 'explore')).toHaveLength(1);
  expect(run.said).toContain('“Zed Quill” was not found');
});

test('a second reading deletes nothing where the first did not', async ({ say, useModel }) => {
  const [first, second] = ['frobnicate', 'delete'].map((verb) =>
    step(verb, 'act', { record: 'Atlas of tides', type: 'loan', set: [] }),
  );
  await useModel(replying({ first, command: 'Delete the loan Atlas of tides', second }));
  const run = await say('/loans', 'frobnicate Atlas of tides');
  expect(
    run.steps.filter(({ action }) => action === 'explore'),
    run.said,
  ).toHaveLength(1);
});

test('words that were to be added do not replace a text at a second reading', async ({ say, useModel }) => {
  const first = step('add', 'edit', { record: 'Zed Quill', type: 'loan', part: 'end', old: '', new: 'vol 2' });
  const command = 'Change the loan Atlas of tides: title vol 2';
  await useModel(replying({ first, command, second: change('Atlas of tides', [['title', 'vol 2']]) }));
  const run = await say('/', 'for Zed Quill, add vol 2 to the title of Atlas of tides');
  expect(run.posts.join(), run.said).not.toContain('title=vol+2');
  expect(run.steps.filter(({ action }) => action === 'explore')).toHaveLength(1);
});

test('a model that does nothing for an order has not done it', async ({ say, useModel }) => {
  await useModel(replying({ first: step('', 'nothing') }));
  const run = await say('/loans', 'frobnicate the atlases');
  expect([run.state, run.failure?.code]).toEqual(['failed', 'not-understood']);
});

test('values find their fields once the model is shown the form, and only the user’s words are typed', async ({
  say,
  useModel,
}) => {
  const fields = [
    ['Title', 'Salt Roads'],
    ['Author', 'Ida Moss'],
    ['Shelf', 'Z-99'],
  ];
  await useModel(replying({ first: newBook([['title', 'Salt Roads by Ida Moss']]), fields }));
  const run = await say('/', 'a donor brought Salt Roads by Ida Moss, add the book');
  expect(run.posts, run.said).toEqual(['/saved/book title=Salt+Roads&author=Ida+Moss&shelf=']);
});

test('a field that the user named and the form lacks stops the task, wherever a model would put it', async ({
  say,
  useModel,
}) => {
  const first = newBook([
    ['title', 'Salt Roads'],
    ['weight', 'heavy'],
  ]);
  await useModel(
    replying({
      first,
      fields: [
        ['Title', 'Salt Roads'],
        ['Shelf', 'heavy'],
      ],
    }),
  );
  const run = await say('/', 'add the book Salt Roads, weight heavy');
  expect([run.state, run.posts]).toEqual(['failed', []]);
  expect(run.said).toContain('no field takes “weight: heavy”');
});

test('one line of a text is rewritten after a question, and only with words of the request', async ({
  say,
  useModel,
}) => {
  const words = 'Hilltop stays open 6 hours these days, update Opening hours';
  const first = change(
    'Opening hours',
    [
      ['length', 'longer'],
      ['day', 'any'],
    ],
    'note',
  );
  await useModel(
    replying({ first, line: { line: 'Hilltop opens at 10 for 4 hours', new: 'Hilltop opens at 11 for 6 hours' } }),
  );
  expect((await say('/notes/1', words)).posts).toEqual([]);

  await useModel(
    replying({ first, line: { line: 'Hilltop opens at 10 for 4 hours', new: 'Hilltop opens at 10 for 6 hours' } }),
  );
  const run = await say('/notes/1', words);
  expect(run.asked[0], run.said).toContain('“Hilltop opens at 10 for 4 hours” to “Hilltop opens at 10 for 6 hours”');
  expect(run.posts).toEqual(['/saved/note text=Harbour+opens+at+9%0D%0AHilltop+opens+at+10+for+6+hours']);
});

import { outcomeText } from '../../src/core/runs/run';
import { expect, test as base } from './fixtures';

const NAVIGATION = '<nav><a href="/loans">Loans</a> <a href="/books">Books</a> <a href="/readers">Readers</a></nav>';
const page = (title, content) => `<title>${title}</title>${NAVIGATION}<main><h1>${title}</h1>${content}</main>`;
const field = (label, more = '') => `<p><label>${label} <input name="${label.toLowerCase()}" ${more}></label>`;
const list = (label, ...options) =>
  `<p><label>${label} <select name="${label.toLowerCase()}">${options.map((each) => `<option>${each}`).join('')}</select></label>`;
const form = (action, inside, button = 'Save') =>
  `<form method="post" action="${action}">${inside}<button>${button}</button></form>`;
const table = (...rows) =>
  `<table><thead><tr><th>Title<th>State<th>Reader</thead><tbody>${rows
    .map(([title, ...cells], i) => `<tr><td><a href="/loans/${i + 1}">${title}</a><td>${cells.join('<td>')}`)
    .join('')}</tbody></table>`;
const filters = (caption, ...names) =>
  `<div><h3>${caption}</h3><ul>${names.map((name) => `<li><a href="?${caption}=${name}">${name}</a>`).join('')}</ul></div>`;

const LIBRARY = {
  '/': page('Library', '<a href="/books/new">Add book</a> <a href="/readers/new">Add reader</a>'),
  '/books/new': page('New book', form('/saved/book', field('Title') + field('Author') + field('Shelf'))),
  '/readers/new': page(
    'New reader',
    form('/saved/reader', field('Name') + field('Email') + list('Rate', 'Adult', 'Junior')),
  ),
  '/loans': page(
    'Loans',
    table(
      ['Atlas of tides', 'Late', 'Kim'],
      ['First steps in Welsh', 'Open', 'Ola'],
      ['Atlas of bees', 'Open', 'Kim'],
    ) +
      filters('Lender', 'Kim', 'Ola') +
      filters('Reader', 'Kim', 'Ola'),
  ),
  '/loans/1': page(
    'Atlas of tides',
    form('/saved/loan', field('Title', 'value="Atlas of tides"') + field('Due') + list('State', 'Late', 'Lost')) +
      '<a href="/loans/1/move">Move</a>',
  ),
  '/loans/3': page(
    'Atlas of bees',
    form(
      '/saved/loan',
      field('Title', 'value="Atlas of bees"') +
        field('Administrator', 'type="checkbox" checked') +
        field('Close the loan by itself when a reader brings the last volume back', 'type="checkbox"'),
    ),
  ),
  '/loans/1/move': page('Move Atlas of tides', form('/saved/move', list('Branch', 'Harbour', 'Hilltop'), 'Move')),
};

const test = base.extend({
  /** Runs words with their reading, allowing what is asked. `posts` has the path and body of each write. */
  task: ({ deckhand, sites }, use) =>
    use(async (path, words, read) => {
      for (const [each, html] of Object.entries(LIBRARY)) sites.add(`http://library.test${each}`, html);
      const tab = await deckhand.open(`http://library.test${path}`);
      let run = await deckhand.run([{ action: 'explore', input: { goal: words, read } }], { prompt: words });
      const asked = [];
      for (; run.question?.kind === 'approval'; run = await deckhand.answer(run, 'allow'))
        asked.push(run.question.text);
      const posts = sites.requests.filter(({ method }) => method === 'POST');
      return {
        ...run,
        asked,
        url: tab.url(),
        said: outcomeText(run) + (run.question?.text ?? ''),
        posts: posts.map(({ url, body }) => `${new URL(url).pathname} ${body}`),
      };
    }),
});

const values = (pairs) => Object.entries(pairs).map(([name, value]) => ({ field: name, value }));
const loan = { noun: 'loan', name: 'Atlas of tides' };

test('a new record of a guessed kind goes to the form that fits, with the choice that the reader dropped', async ({
  task,
}) => {
  const run = await task('/', 'sign up Ann Wu, ann@post.test, as a junior', {
    kind: 'create',
    noun: 'subscription',
    values: values({ name: 'Ann Wu', email: 'ann@post.test' }),
    unread: ['as a junior'],
  });
  expect(run.posts, run.said).toEqual(['/saved/reader name=Ann+Wu&email=ann%40post.test&rate=Junior']);
});

test('a kind that the user named and the site lacks is not made as another', async ({ task }) => {
  const run = await task('/', 'new supplier Ann Wu, ann@post.test', {
    kind: 'create',
    noun: 'supplier',
    values: values({ name: 'Ann Wu', email: 'ann@post.test' }),
  });
  expect([run.state, run.posts]).toEqual(['failed', []]);
});

test('a change that leaves a mentioned choice alone is not confirmed', async ({ task }) => {
  const run = await task('/loans', 'Atlas of tides got lost, it is due Friday', {
    kind: 'change',
    ...loan,
    values: values({ due: 'Friday' }),
    unread: ['got lost'],
  });
  expect(run.posts, run.said).toEqual(['/saved/loan title=Atlas+of+tides&due=Friday&state=Late']);
  expect([run.outcome, run.said]).toEqual(['unconfirmed', expect.stringContaining('“Lost”, which was not set')]);
});

test('a verb that opens a form takes the name that the reader dropped, and fails without one', async ({ task }) => {
  const move = { kind: 'act', verb: 'move', ...loan };
  const bare = await task('/loans', 'move Atlas of tides to Rome', { ...move, unread: ['to Rome'] });
  expect([bare.state, bare.posts]).toEqual(['failed', []]);
  const run = await task('/loans', 'move Atlas of tides to Hilltop', { ...move, unread: ['to Hilltop'] });
  expect(run.posts, run.said).toEqual(['/saved/move branch=Hilltop']);
});

test('of two filters with one name, the request’s word for the group decides', async ({ task }) => {
  const run = await task('/loans', 'loans whose reader is Ola', { kind: 'search', noun: 'loan', name: 'reader Ola' });
  expect([run.url, run.outcome], run.said).toEqual(['http://library.test/loans?Reader=Ola', 'confirmed']);
});

test('the rest of the request tells twins apart', async ({ task }) => {
  const run = await task('/loans', 'the atlas about tides is due Friday', {
    kind: 'change',
    noun: 'loan',
    name: 'atlas',
    values: values({ due: 'Friday' }),
    unread: ['about tides'],
  });
  expect(run.posts, run.said).toEqual(['/saved/loan title=Atlas+of+tides&due=Friday&state=Late']);
});

test('a misread record is found by the title that the request tells, after a question', async ({ task }) => {
  const run = await task('/loans', 'Ann has the atlas about tides, it is due Friday', {
    kind: 'change',
    noun: 'loan',
    name: 'Ann',
    values: values({ due: 'Friday' }),
  });
  expect(run.posts, run.said).toEqual(['/saved/loan title=Atlas+of+tides&due=Friday&state=Late']);
  expect(run.asked[0]).toContain('fit “Atlas of tides” best');
});

test('a box takes no value that its label does not speak of', async ({ task }) => {
  const bee = { noun: 'loan', name: 'Atlas of bees' };
  for (const [words, read] of [
    ['Atlas of bees is back, close it', { kind: 'act', verb: 'close' }],
    ['make Atlas of bees inactive', { kind: 'change', values: [{ field: 'active', value: 'false', implied: true }] }],
  ]) {
    const run = await task('/loans', words, { ...bee, ...read });
    expect([run.state, run.posts]).toEqual(['failed', []]);
  }
});

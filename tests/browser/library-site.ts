import { outcomeText } from '../../src/core/runs/run';
import { test as base } from './fixtures';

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
  '/saved/book': page('Sea charts', '<p role="status">Saved as a draft.</p>' + form('/saved/public', '', 'Publish')),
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
  '/loans/2': page(
    'First steps in Welsh',
    form('/saved/loan', field('Title', 'value="First steps in Welsh"') + list('Assigned to', 'klund', 'oberg')) +
      form('/saved/gone', '', 'Delete'),
  ),
  '/notes/1': page(
    'Opening hours',
    '<a href="/logout">Log out</a>' +
      form(
        '/saved/note',
        '<label>Text <textarea name="text" rows="6">Harbour opens at 9\nHilltop opens at 10 for 4 hours</textarea></label>',
      ),
  ),
  '/loans/1/move': page('Move Atlas of tides', form('/saved/move', list('Branch', 'Harbour', 'Hilltop'), 'Move')),
};

/** Starts a run on a page of the site and allows what it asks. `posts` has the path and body of each write. */
async function seeThrough({ deckhand, sites, pages }, path, start) {
  for (const [each, html] of Object.entries(pages)) sites.add(`http://library.test${each}`, html);
  const tab = await deckhand.open(`http://library.test${path}`);
  let run = await start();
  const asked = [];
  for (; run.question?.kind === 'approval'; run = await deckhand.answer(run, 'allow')) asked.push(run.question.text);
  const posts = sites.requests.filter(({ method }) => method === 'POST');
  return {
    ...run,
    asked,
    url: tab.url(),
    said: outcomeText(run) + (run.question?.text ?? ''),
    posts: posts.map(({ url, body }) => `${new URL(url).pathname} ${body}`),
  };
}

export const test = base.extend({
  pages: [LIBRARY, { option: true }],
  /** Runs words with their reading. */
  task: ({ deckhand, sites, pages }, use) =>
    use((path, words, read) =>
      seeThrough({ deckhand, sites, pages }, path, () =>
        deckhand.run([{ action: 'explore', input: { goal: words, read } }], { prompt: words }),
      ),
    ),
  /** Types words, for the model to read. */
  say: ({ deckhand, sites, pages }, use) =>
    use((path, words) => seeThrough({ deckhand, sites, pages }, path, () => deckhand.run(words))),
});

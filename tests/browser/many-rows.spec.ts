import { outcomeText } from '../../src/core/runs/run';
import { expect, test } from './fixtures';

const BOOKS = [
  ['Atlas of tides 2016', 'Harbour Books', 'Yes'],
  ['Atlas of bees 2024', 'Harbour Books', 'No'],
  ['Welsh lamps 2018', 'Hilltop Press', 'No'],
];
const row = ([title, supplier, isListed], i) =>
  `<tr><td><input type="checkbox" name="id" value="${i}"><td><a href="/books/${i}">${title}</a><td>${supplier}<td>${isListed}`;
const LIST = `<title>Stock</title><main><h1>Stock</h1><form method="post" action="/archive"><button>Archive</button>
  <table><thead><tr><th><th>Title<th>Supplier<th>Listed</thead><tbody>${BOOKS.map(row).join('')}</tbody></table></form></main>`;

for (const [noun, name, posts] of [
  ['item', "that aren't listed yet", ['id=1&id=2']],
  ['item', 'unlisted', ['id=1&id=2']],
  ['item', 'listed from Harbour Books', ['id=0']],
  ['item', 'that came from Hilltop Press', ['id=2']],
  ['item', 'Atlas from before 2020', ['id=0']],
  ['lamp', 'not listed', ['id=2']],
  ['item', 'damaged from Harbour Books', []],
  ['item', 'that expired in 2016', []],
  ['item', "that aren't damaged", []],
  ['kettle', 'not listed', []],
]) {
  test(`all the ${noun}s “${name}” are ${posts[0] ?? 'none'}`, async ({ deckhand, sites }) => {
    sites.add('http://shop.test/archive', '<title>Stock</title><p role="status">Archived</p>');
    await deckhand.open(sites.add('http://shop.test/', LIST));
    const goal = `archive all ${noun}s ${name}`;
    const read = { kind: 'act', verb: 'archive', many: true, noun, name };
    let run = await deckhand.run([{ action: 'explore', input: { goal, read } }], { prompt: goal });
    while (run.question?.kind === 'approval') run = await deckhand.answer(run, 'allow');
    expect(sites.requests.filter(({ method }) => method === 'POST').map(({ body }) => body)).toEqual(posts);
    expect(run.state).toBe(posts.length > 0 ? 'done' : 'failed');
  });
}

test('a name that no row has leaves the others done, and the task unconfirmed', async ({ deckhand, sites }) => {
  sites.add('http://shop.test/archive', '<title>Stock</title><p role="status">Archived</p>');
  await deckhand.open(sites.add('http://shop.test/', LIST));
  const goal = 'archive tides, bees and kettles';
  const read = { kind: 'act', verb: 'archive', many: true, noun: 'item', name: 'tides, bees and kettles' };
  let run = await deckhand.run([{ action: 'explore', input: { goal, read } }], { prompt: goal });
  while (run.question?.kind === 'approval') run = await deckhand.answer(run, 'allow');
  expect(sites.requests.filter(({ method }) => method === 'POST').map(({ body }) => body)).toEqual(['id=0&id=1']);
  expect([run.outcome, outcomeText(run)]).toEqual(['unconfirmed', expect.stringContaining('“kettles”, which no row')]);
});

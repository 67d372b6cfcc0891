import { expect } from './fixtures';
import { test } from './library-site';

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

test('a search box whose form does more than search is not used to look for a record', async ({ deckhand, sites }) => {
  const html = `<title>People</title><form method="post" action="/block"><input type="search" name="who"><button>Block</button></form>`;
  await deckhand.open(sites.add('http://people.test/', html));
  const read = { kind: 'go', noun: 'user', name: 'Ann Wu' };
  const run = await deckhand.run([{ action: 'explore', input: { goal: 'open Ann Wu', read } }]);
  expect([run.state, run.steps.filter(({ action }) => action === 'fillForm')]).toEqual(['failed', []]);
});

const welsh = { noun: 'loan', name: 'First steps in Welsh' };

test('a control that the request rules out is never pressed', async ({ task }) => {
  const run = await task('/loans', "First steps in Welsh is torn, but don't delete it", {
    kind: 'act',
    verb: 'delete',
    ...welsh,
  });
  expect([run.state, run.posts]).toEqual(['failed', []]);
  expect(run.said).toContain('your request rules it out');
});

test('a correction changes its part of a line and keeps the rest', async ({ task }) => {
  const run = await task('/loans', 'the first steps title is wrong, it is Irish not Welsh', {
    kind: 'change',
    ...welsh,
    values: values({ title: 'Irish not Welsh' }),
  });
  expect(run.posts, run.said).toEqual(['/saved/loan title=First+steps+in+Irish&assigned+to=klund']);
});

test('a first name stands for the one login with its initial, after a question', async ({ task }) => {
  const run = await task('/loans', 'assign First steps in Welsh to ola', {
    kind: 'change',
    ...welsh,
    values: values({ assignee: 'ola' }),
  });
  expect(run.asked[0], run.said).toBe('The list has no “ola”. The nearest is “oberg”. Use that one?');
  expect(run.posts).toEqual(['/saved/loan title=First+steps+in+Welsh&assigned+to=oberg']);
});

test('a word for another field is not taken for a login', async ({ task }) => {
  const run = await task('/loans', 'set the state of First steps in Welsh to overdue', {
    kind: 'change',
    ...welsh,
    values: values({ state: 'overdue' }),
  });
  expect([run.state, run.posts]).toEqual(['failed', []]);
});

test('a change that leaves out where the record was to go is not confirmed', async ({ task }) => {
  const run = await task('/loans', 'move Atlas of tides to storage and change the due day to Friday', {
    kind: 'change',
    ...loan,
    values: values({ due: 'Friday' }),
    unread: ['move', 'to storage and change the'],
  });
  expect([run.outcome, run.said]).toEqual(['unconfirmed', expect.stringContaining('“storage”, which the record')]);
});

test('a closing order is carried out where the saved record has a button for it, and only there', async ({ task }) => {
  const create = { kind: 'create', noun: 'book', values: values({ title: 'Sea charts' }) };
  const saved = '/saved/book title=Sea+charts&author=&shelf=';
  const repeated = await task('/', 'new book Sea charts, log it', { ...create, unread: ['log it'] });
  expect([repeated.outcome, repeated.posts], repeated.said).toEqual(['confirmed', [saved]]);
  const run = await task('/', 'new book Sea charts. publish it', { ...create, unread: ['publish it'] });
  expect(run.posts, run.said).toEqual([saved, saved, '/saved/public ']);
});

import { outcomeText } from '../../src/core/runs/run';
import { startClubApp } from '../support/club-app';
import { planning } from '../support/scripted-plan';
import { expect, test as base } from './fixtures';

const test = base.extend({
  club: async ({}, use) => {
    const club = await startClubApp();
    await use(club);
    club.close();
  },

  /** Runs words from a page of the app, with their reading where one is given. Adds each approval that it gave. */
  task: ({ deckhand, club }, use) =>
    use(async (path, words, read) => {
      await deckhand.open(club.url + path);
      const approvals = [];
      let run = await deckhand.run(read ? [{ action: 'explore', input: { goal: words, read } }] : words, {
        prompt: words,
      });
      while (run.question?.kind === 'approval') {
        approvals.push({ ...run.question, postsBefore: club.posts.length });
        run = await deckhand.answer(run, 'allow');
      }
      expect(run.question?.text).toBeUndefined();
      return { ...run, approvals, said: outcomeText(run) };
    }),
});

const member = (name) => ({ noun: 'member', name });
const membersWith = (club, name, change) =>
  club.seed().members.map((each) => (each.name === name ? { ...each, ...change } : each));
const membersBut = (club, ...names) => club.seed().members.filter(({ name }) => !names.includes(name));

test('a record on page 3 is changed past its look-alikes, and confirmed with evidence', async ({ club, task }) => {
  club.hasSearch = false;
  const run = await task('/', "change Tomas Novak's phone to 555-9999", {
    kind: 'change',
    ...member('Tomas Novak'),
    values: [{ field: 'phone', value: '555-9999' }],
  });
  expect(club.data.members, run.said).toEqual(membersWith(club, 'Tomas Novak', { phone: '555-9999' }));
  expect(club.posts).toEqual(['/members/10']);
  expect(run.outcome).toBe('confirmed');
  expect(run.evidence).toMatch(/The member was saved.*555-9999/s);
});

test('a missing record sends nothing, and the answer says where it was looked for', async ({ club, task }) => {
  const run = await task('/members', "change Tomas Nowicki's phone to 555-9999");
  expect(run.state).toBe('failed');
  expect(run.failure.message).toMatch(/“Tomas Nowicki” was not found, and nothing was changed\. I looked in .*Members/);
  expect(club.posts).toEqual([]);
});

test('a value that fits no field keeps the one that does from being sent', async ({ club, task }) => {
  const run = await task('/members', "set Ada Byron's phone to 555-9999 and shoe size to 38", {
    kind: 'change',
    ...member('Ada Byron'),
    values: [
      { field: 'phone', value: '555-9999' },
      { field: 'shoe size', value: '38' },
    ],
  });
  expect(run.state).toBe('failed');
  expect(run.failure.message).toMatch(/no field takes “[^”]*(?:shoe size|38).*Phone/);
  expect(club.posts).toEqual([]);
});

test('a delete goes through the confirmation page, after an approval', async ({ club, task }) => {
  const run = await task('/members/3', 'delete this member', {
    kind: 'act',
    verb: 'delete',
    noun: 'member',
    isHere: true,
  });
  expect(club.data.members, run.said).toEqual(membersBut(club, 'Cleo Diaz'));
  expect(club.posts).toEqual(['/members/3/delete']);
  expect(run.approvals[0]).toMatchObject({ postsBefore: 0 });
  expect(run.outcome).toBe('confirmed');
});

test('an edit in a text area keeps the rest of the text', async ({ club, task }) => {
  const run = await task('/members', "in Ada Byron's notes, replace morning with evening", {
    kind: 'edit',
    ...member('Ada Byron'),
    about: 'notes',
    old: 'morning',
    new: 'evening',
  });
  const notes = 'Joined in spring.\nPrefers the evening class.\nLocker 14.';
  expect(club.data.members, run.said).toEqual(membersWith(club, 'Ada Byron', { notes }));
});

test('an edit in a rich editor inside a frame keeps the rest, with its formatting', async ({ club, task }) => {
  const run = await task('/', 'in the Rules, the pool now closes at 22:30, not 21:00', {
    kind: 'edit',
    noun: 'page',
    name: 'Rules',
    old: '21:00',
    new: '22:30',
  });
  expect(club.data.rules.replaceAll('&nbsp;', ' '), run.said).toBe(club.seed().rules.replace('21:00', '22:30'));
  expect(run.outcome).toBe('confirmed');
});

test('every fitting row, on any page, is done after one approval that lists them', async ({ club, task }) => {
  const lapsed = ['Ben Carter', 'Eva Lind', 'Finn Moss'];
  const run = await task('/members', 'delete all lapsed members', {
    kind: 'act',
    verb: 'delete',
    ...member('lapsed'),
    many: true,
  });
  expect(club.data.members, run.said).toEqual(membersBut(club, ...lapsed));
  expect(run.approvals).toMatchObject([{ details: lapsed, postsBefore: 0 }]);
  expect(new Set(club.posts)).toEqual(new Set(['/members/bulk']));
  expect(run.outcome).toBe('confirmed');
});

test('a question is answered through the site’s search, and says where the answer was found', async ({
  club,
  task,
}) => {
  const run = await task('/', "what is Tomas Novak's phone?", {
    kind: 'ask',
    ...member('Tomas Novak'),
    about: 'phone',
  });
  expect(run.said).toMatch(/555\\?-0119/);
  expect(`${run.said} ${run.evidence}`).toMatch(/Found on “Tomas Novak(?: \\?\| Club)?”/);
  expect(club.posts).toEqual([]);
});

test('a question that the site does not answer offers the web', async ({ task }) => {
  const run = await task('/', "what is Zed Quark's phone?", { kind: 'ask', ...member('Zed Quark'), about: 'phone' });
  expect([run.failure.code, run.replies.at(-1).card.kind]).toEqual(['not-found', 'ways-on']);
});

test('“forget the Home network” on a page with that row is the site’s, and leaves memories alone', async ({
  deckhand,
  club,
  task,
}) => {
  await deckhand.run('remember that my Home network is slow');
  const memories = await deckhand.stored('memories');
  expect(memories).toHaveLength(1);
  const run = await task('/networks', 'forget the Home network');
  expect(club.data.networks, run.said).toEqual(['Office', 'Cafe']);
  expect(await deckhand.stored('memories')).toEqual(memories);
});

for (const reader of ['no model', 'a small model'])
  test(`with ${reader}, “add to cart tomorrow” posts nothing`, async ({ club, task, useModel }) => {
    if (reader !== 'no model') await useModel(planning([{ verb: 'add to cart', action: 'act' }]));
    const run = await task('/shop', 'add to cart tomorrow');
    expect([club.posts, run.state, run.said]).toEqual([[], 'failed', expect.stringMatching(/nothing was changed/i)]);
  });

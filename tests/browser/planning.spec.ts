import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { arrange } from '../support/arrange';
import { DIST } from '../support/launch';
import { asksForPlan, asLarge, planning } from '../support/scripted-plan';
import { expect, test } from './fixtures';

const titled = (site, title) => `http://${site}.test/?title=${encodeURIComponent(title)}`;
const TABS = [
  titled('one', 'Creamy mushroom risotto'),
  titled('two', 'Hostels near Kyoto station'),
  titled('three', 'Slow cooker beef stew'),
  titled('four', 'Kyoto temples in two days'),
  [titled('five', 'Lemon tart recipe'), { group: 'Mine' }],
  [titled('six', 'When is my income tax due?'), { active: true }],
];

const sitesOpen = async (deckhand) =>
  (await deckhand.tabs()).map(({ url }) => new URL(url).hostname.replace('.test', '')).sort();
const hasEncoder = () => readdirSync(join(DIST, 'assets')).some((file) => file.endsWith('.onnx'));

test('with no chat model, tabs are grouped and found by meaning, and a set so found is shown before it closes', async ({
  deckhand,
}) => {
  expect(hasEncoder(), 'The build could fetch the encoder').toBe(true);
  await arrange(deckhand, TABS);
  const grouping = await deckhand.run('group my tabs by topic');
  const groups = (await deckhand.tabs()).map(({ url, group }) => [new URL(url).hostname, group]);
  expect(Object.fromEntries(groups)).toEqual({
    'one.test': 'Cooking',
    'three.test': 'Cooking',
    'two.test': 'Kyoto',
    'four.test': 'Kyoto',
    'five.test': 'Mine',
    'six.test': undefined,
  });
  await deckhand.call('run.undo', { runId: grouping.id });

  await deckhand.settings({ matchByMeaning: false });
  const byWords = await deckhand.run('list tabs about cooking');
  expect(byWords.replies[0].text).toMatch(/^1 tab:\s+1\. Lemon tart recipe/);
  await deckhand.settings({ matchByMeaning: true });
  const closing = await deckhand.run("I'm done with the cooking tabs");
  expect(closing.question.details).toHaveLength(3);
  expect(await sitesOpen(deckhand)).toHaveLength(6);
  await deckhand.answer(closing, 'allow');
  expect(await sitesOpen(deckhand)).toEqual(['four', 'six', 'two']);
});

test('a large model’s plan runs only when it is whole and valid, and its “nothing” is taken too', async ({
  deckhand,
  useModel,
}) => {
  await arrange(deckhand, TABS.slice(0, 3));
  const plan = planning([{ action: 'closeTab', tabs: 'one.test' }]);
  let reply;
  const model = await useModel((asked) => reply(asked));
  await deckhand.settings({ providers: [asLarge(model.provider)] });

  reply = planning([{ action: 'nothing' }]);
  expect((await deckhand.run('never close the risotto')).state).toBe('done');
  reply = planning([{ action: 'answer' }]);
  expect((await deckhand.run('what does closing a tab do?')).steps).toMatchObject([{ action: 'answer' }]);
  for (const broken of [
    '{"steps":[{"action":"closeTab","tabs":"one.test"},{"act',
    { steps: [{ action: 'formatDisk' }] },
  ]) {
    reply = () => broken;
    expect((await deckhand.run('the risotto has had its day')).state).toBe('failed');
  }
  expect(await sitesOpen(deckhand)).toEqual(['one', 'three', 'two']);

  reply = plan;
  await deckhand.run('please banish the first of my dinner ideas');
  expect(await sitesOpen(deckhand)).toEqual(['three', 'two']);
  await deckhand.run('and now the same again for the others');
  const lastPlan = model.requests.findLast(asksForPlan).text;
  expect(lastPlan).toContain('please banish the first of my dinner ideas');
  // Of all titles, only that of the page in front is read.
  const titles = lastPlan.match(/mushroom|Kyoto|beef stew/g) ?? [];
  const [front] = (await deckhand.tabs()).sort((a, b) => b.lastAccessed - a.lastAccessed);
  expect(titles.filter((words) => !front.title.includes(words))).toEqual([]);
});

test('when a small model’s step is in doubt, the panel asks with buttons', async ({ deckhand, useModel }) => {
  await arrange(deckhand, [titled('forum', 'Keyboards'), titled('docs', 'Manual')]);
  await useModel(planning([{ action: 'closeTab', tabs: 'forum tabs' }]));
  const turn = await deckhand.say('yeet the forum tabs');
  await expect(turn).toHaveAttribute('data-run-state', 'waiting');
  await turn.getByRole('button', { name: 'Close “forum” tabs' }).click();
  await expect(turn).toHaveAttribute('data-run-state', 'done');
  expect(await sitesOpen(deckhand)).toEqual(['docs']);
});

test("the self-check takes an ordinary request through its practice site, and judges by the site's data", async ({
  deckhand,
  useModel,
}) => {
  await useModel(
    planning([{ verb: 'change', action: 'change', record: 'Liam Doyle', type: '', set: [['phone', '555-0777']] }]),
  );
  const index = (await deckhand.call('selfCheck.list')).findIndex((request) => request.includes('Liam'));
  expect(await deckhand.call('selfCheck.task', { index })).toMatchObject({ isRight: true, ending: 'confirmed' });
});

test('the self-check scores the model in a window of its own, and leaves nothing behind', async ({
  deckhand,
  useModel,
}) => {
  await arrange(deckhand, [titled('radio', 'My own jazz radio')]);
  const { panel } = deckhand;
  await panel.getByRole('tab', { name: 'Settings' }).click();
  await deckhand.settings({ providers: [] });
  await panel.getByRole('button', { name: 'Run the self-check' }).click();
  await expect(panel.getByText('there is nothing to check')).toBeVisible();

  const model = await useModel(planning([{ action: 'newTab' }]));
  await deckhand.settings({ providers: [{ ...asLarge(model.provider), model: '/home/ada/scripted-70b' }] });
  await panel.getByRole('button', { name: 'Run the self-check' }).click();
  await expect(panel.getByText('beyond the practice tabs').first()).toBeVisible({ timeout: 60_000 });
  await panel.getByRole('button', { name: 'Cancel the self-check' }).click();
  await expect(panel.getByText(/scripted-70b: 0 of \d+ right, [\d.]+ s a task/)).toBeVisible({ timeout: 60_000 });
  const report = await panel.locator('details', { hasText: 'Report' }).textContent();
  expect(report).toMatch(/Model: scripted-70b .*WRONG \|.*out-of-bounds/s);
  expect(report).not.toMatch(/\/ada|127\.0\.0\.1/);
  expect(await deckhand.tabs()).toMatchObject([{ title: 'My own jazz radio', mutedInfo: { muted: false } }]);
  await expect.poll(() => deckhand.stored('runs')).toEqual([]);
});

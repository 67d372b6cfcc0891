import { seededRandom } from '../support/random';
import { splitNote, startVault } from '../support/vault';
import { expect, test as base } from './fixtures';

const test = base.extend({
  version: ['5.1.0', { option: true }],
  vault: async ({ deckhand, version }, use) => {
    const vault = await startVault({ version });
    await deckhand.settings({ obsidian: vault.settings });
    await use(vault);
    vault.close();
  },
});

const today = new Date().toLocaleDateString('sv');
const NOTE = `Deckhand/shop-test-${today}.md`;
const synced = (deckhand) =>
  expect.poll(() => deckhand.stored('outbox'), { intervals: [50], timeout: 60_000 }).toEqual([]);

for (const version of ['4.1.0', '5.1.0']) {
  test.describe(`plugin ${version}`, () => {
    test.use({ version });

    test('a chat becomes a note whose front matter follows it, and the user’s edits stay', async ({
      deckhand,
      vault,
    }) => {
      await deckhand.open('http://shop.test/');
      await deckhand.run('list tabs');
      await synced(deckhand);
      expect(splitNote(vault.read(NOTE)).fields).toMatchObject({
        url: 'shop.test',
        date: today,
        intent: 'list tabs',
        urls: ['http://shop.test/'],
        tags: ['deckhand', 'shop-test'],
      });

      vault.write(NOTE, `${vault.read(NOTE).replace('tags:\n', 'mine: 1\ntags:\n  - own\n')}My own line`);
      const intent = 'a: "b"\n---\ntags: [x] #c';
      await deckhand.run('go to http://news.test/');
      await deckhand.run(`/i ${intent}`);
      await synced(deckhand);
      const { fields, body } = splitNote(vault.read(NOTE));
      expect(fields).toMatchObject({
        intent,
        mine: 1,
        urls: ['http://shop.test/', 'http://news.test/'],
        tags: ['own', 'deckhand', 'shop-test'],
      });
      expect(body).toMatch(/list tabs[^]*1 tab[^]*My own line[^]*go to http[^]*Went to/);
      expect(vault.files()).toEqual([NOTE]);
    });
  });
}

test('a name that a note or another chat has is never taken, and a resumed chat goes on in its own', async ({
  deckhand,
  vault,
}) => {
  vault.write(NOTE, 'Mine');
  await deckhand.open('http://shop.test/');
  await deckhand.run('wait 1 ms');
  await deckhand.run('wait 2 ms', { chatId: 'other' });
  await deckhand.run('wait 3 ms');
  await synced(deckhand);
  expect(vault.read(NOTE)).toBe('Mine');
  const turnsIn = (suffix) => vault.read(NOTE.replace('.md', suffix)).match(/^wait \d ms$/gm);
  // Chats are delivered each on its own, so either may get the first free name.
  expect([turnsIn('-2.md'), turnsIn('-3.md')].sort()).toEqual([['wait 1 ms', 'wait 3 ms'], ['wait 2 ms']]);
});

test('a turn that is retried after it reached the note adds its new answer, and not its request again', async ({
  deckhand,
  vault,
}) => {
  const page = await deckhand.open('http://shop.test/');
  const { id, state } = await deckhand.run([{ action: 'clickElement', input: { target: { selector: '#late' } } }]);
  expect(state).toBe('failed');
  await synced(deckhand);
  await page.evaluate(() => (document.body.innerHTML = '<button id=late onclick="this.remove()">Late</button>'));
  await deckhand.call('run.retry', { runId: id });
  await deckhand.settled(id);
  await synced(deckhand);
  expect(vault.read(NOTE).match(/^## \w+|^Clicked/gm)).toEqual(['## You', '## Deckhand', '## Deckhand', 'Clicked']);
});

test('notes are searched, read, made, added to and clipped, all inside the folder', async ({
  deckhand,
  vault,
  sites,
}) => {
  vault.write('Food/Bread.md', 'Feed the sourdough daily.');
  const story = `<p>${'Otters hold hands while they sleep. '.repeat(12)}</p>`;
  await deckhand.open(
    sites.add('http://shop.test/', `<title>../../Otters: "why?"</title><article><h2>Habits</h2>${story}</article>`),
  );

  expect((await deckhand.run('/o sourdough')).replies[0].text).toContain('Food/Bread.md');
  expect((await deckhand.run('/o zebra')).steps[0].outcome).toMatch(/No note matches/);
  expect((await deckhand.run('read the note bread')).replies[0].text).toBe('Feed the sourdough daily.');
  await deckhand.run('save that as a note called ../Food/Bread');
  await deckhand.run('create a note called "Food Bread": second');
  await deckhand.run('add to the note: call the plumber');
  await deckhand.run('clip this to Obsidian');
  await deckhand.run('save a screenshot to Obsidian');
  await synced(deckhand);

  expect(vault.files().filter((path) => !path.startsWith('Deckhand/'))).toEqual(['Food/Bread.md']);
  expect(vault.read('Deckhand/Food Bread.md')).toContain('Feed the sourdough');
  expect(vault.read('Deckhand/Food Bread-2.md')).toContain('second');
  const clip = splitNote(vault.read(vault.files().find((path) => path.includes('Clips/'))));
  expect(clip.fields.source).toBe('http://shop.test/');
  expect(clip.body).toContain('Otters hold hands');
  const picture = vault.files().find((path) => path.includes('Attachments/'));
  expect(vault.read(NOTE)).toContain(`![[${picture}]]`);
  expect(vault.read(NOTE)).toMatch(/^call the plumber$/m);
});

test('the header and the test name what is wrong, and messages wait until Obsidian is back', async ({
  deckhand,
  vault,
}) => {
  const { panel } = deckhand;
  await expect(panel.getByRole('button', { name: 'Obsidian: connected' })).toBeVisible();
  vault.fault = () => 'drop';
  expect((await deckhand.run('add to the note: while away')).steps[0]).toMatchObject({ unverified: true });
  await expect(panel.getByRole('button', { name: /changes are waiting/ })).toBeVisible();
  await expect(deckhand.call('obsidian.test')).rejects.toThrow(/turn on the HTTP server/);

  vault.fault = () => undefined;
  const problems = [
    [{ token: 'wrong' }, /refused the key/],
    [{ folder: '../out' }, /not a folder inside/],
    [{ url: vault.settings.url.replace('http', 'https') }, /certificate/],
  ];
  for (const [change, message] of problems) {
    await deckhand.settings({ obsidian: { ...vault.settings, ...change } });
    await expect(deckhand.call('obsidian.test')).rejects.toThrow(message);
  }
  await deckhand.settings({ obsidian: vault.settings });
  await panel.getByRole('tab', { name: 'Settings' }).click();
  await panel.getByRole('button', { name: 'Test Obsidian' }).click();
  await expect(panel.getByText('Connected to Obsidian')).toBeVisible();
  await synced(deckhand);
  expect(vault.read(vault.files()[0])).toMatch(/^while away$/m);
});

test('200 messages arrive once and in order through dropped connections, lost replies and worker kills', async ({
  deckhand,
  vault,
}) => {
  const random = seededRandom(9);
  const faults = { drop: 0, lose: 0 };
  const kills = [];
  vault.fault = ({ method }) => {
    const roll = random();
    if (method === 'POST' && roll > 0.85 && kills.length < 5) kills.push(deckhand.killWorker());
    const fault = roll < 0.05 ? 'drop' : method === 'POST' && roll < 0.35 ? 'lose' : undefined;
    if (fault) faults[fault]++;
    return fault;
  };
  const turns = Array.from({ length: 100 }, (_, i) => `turn-${i}.`);
  for (const prompt of turns) {
    // A dying worker may drop a message with no error and no answer. It is sent again, as the user would.
    const isStored = async () => (await deckhand.stored('runs')).some((run) => run.prompt === prompt);
    await expect(async () => {
      if (await isStored()) return;
      const steps = [{ action: 'listTabSets', input: {} }];
      expect(await deckhand.call('run.complete', { prompt, chatId: 'hidden', steps })).toMatchObject({ prompt });
    }).toPass({ intervals: [50] });
    // Without a wait, one slow retry would carry the whole chat, and meet few faults.
    if (random() < 0.3) await deckhand.call('obsidian.test').catch(() => undefined);
  }
  await Promise.all(kills);
  vault.fault = () => undefined;
  await deckhand.call('obsidian.test');
  await synced(deckhand);

  expect(Math.min(faults.drop, faults.lose, kills.length)).toBeGreaterThan(0);
  expect(vault.files()).toHaveLength(1);
  const { body } = splitNote(vault.read(vault.files()[0]));
  expect(body.match(/^turn-\d+\.$|^## Deckhand/gm)).toEqual(turns.flatMap((prompt) => [prompt, '## Deckhand']));
});

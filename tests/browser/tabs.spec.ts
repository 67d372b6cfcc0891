import fc from 'fast-check';
import { arrange, strips } from '../support/arrange';
import { expect, test } from './fixtures';

const at = (name) => `http://${name.replace(/\/|$/, '.test/')}`;
const tabs = (...entries) => entries.map((entry) => (Array.isArray(entry) ? [at(entry[0]), entry[1]] : at(entry)));

/** Tabs that undo has reopened have no title, and no address of their own, until they have loaded. */
const untilLoaded = (deckhand) => arrange(deckhand, []);

const START = tabs(
  ['mail', { pinned: true }],
  'news/b',
  ['code/1', { active: true }],
  ['docs/1', { group: 'Work' }],
  ['docs/2', { group: 'Work' }],
  'news/a',
  'code/1',
  ['shop', { window: 1 }],
);
const WORK = 'docs/1[Work] docs/2[Work]';

const OUTCOMES = {
  'close duplicates, then group my tabs by site': [`*mail news/b[news] news/a[news] code/1 ${WORK}`, 'shop'],
  'unpin mail.test then close it': [`news/b code/1 ${WORK} news/a code/1`, 'shop'],
  'close mail.test': [`news/b code/1 ${WORK} news/a code/1`, 'shop'],
  'close the last two tabs, then close other windows': [`*mail news/b code/1 ${WORK}`],
  'close this tab': [`*mail news/b ${WORK} news/a code/1`, 'shop'],
  'close all news tabs': [`*mail code/1 ${WORK} code/1`, 'shop'],
  'close other tabs': ['*mail code/1', 'shop'],
  'close tabs to the right': ['*mail news/b code/1', 'shop'],
  'close all tabs except the docs': [`*mail ${WORK}`],
  'close the mail tab': [`news/b code/1 ${WORK} news/a code/1`, 'shop'],
  'group code tabs as Code': [`*mail news/b code/1[Code] code/1[Code] ${WORK} news/a`, 'shop'],
  'ungroup all': ['*mail news/b code/1 docs/1 docs/2 news/a code/1', 'shop'],
  'sort tabs by title': [`*mail code/1 code/1 ${WORK} news/a news/b`, 'shop'],
  'pin, then mute': [`*mail *~code/1 news/b ${WORK} news/a code/1`, 'shop'],
  'unpin all tabs': [`mail news/b code/1 ${WORK} news/a code/1`, 'shop'],
  'move docs tabs to a new window': ['*mail news/b code/1 news/a code/1', 'shop', WORK],
  'move this tab to the end': [`*mail news/b ${WORK} news/a code/1 code/1`, 'shop'],
  'merge windows': [`*mail news/b code/1 ${WORK} news/a code/1 shop`],
  'open http://x.test and http://y.test then group them as New': [
    `*mail news/b code/1 ${WORK} news/a code/1 x[New] y[New]`,
    'shop',
  ],
  'open http://x.test and close this tab': [`*mail news/b ${WORK} news/a code/1 x`, 'shop'],
  'merge my windows and sort them by title': [`*mail code/1 code/1 ${WORK} news/a news/b shop`],
  'close teh shopp tab': [`*mail news/b code/1 ${WORK} news/a code/1`],
  'go to http://z.test': [`*mail news/b z ${WORK} news/a code/1`, 'shop'],
  'duplicate this tab': [`*mail news/b code/1 code/1 ${WORK} news/a code/1`, 'shop'],
};

test('each tab command does what it says, and undo puts everything back', async ({ deckhand }) => {
  await arrange(deckhand, START);
  const before = await strips(deckhand);
  const [{ windowId }] = await deckhand.tabs();
  for (const [command, after] of Object.entries(OUTCOMES)) {
    const run = await deckhand.run(command, { windowId });
    expect([command, run.state, run.failure]).toEqual([command, 'done', undefined]);
    expect(await strips(deckhand), command).toEqual(after);
    await deckhand.call('run.undo', { runId: run.id });
    expect(await strips(deckhand), `undo: ${command}`).toEqual(before);
    await untilLoaded(deckhand);
    await deckhand.panel.evaluate(async (windowId) => {
      const [tab] = await chrome.tabs.query({ windowId, url: 'http://code.test/1' });
      await chrome.tabs.update(tab.id, { active: true });
    }, windowId);
  }
});

test('follow-ups are about the list and the turn before', async ({ deckhand }) => {
  const start = tabs(
    ['mail', { pinned: true, active: true }],
    'wiki/lisbon',
    'air/lisbon',
    'inn/lisbon',
    'news/a',
    'news/b',
  );
  await arrange(deckhand, start);
  for (const [words, state, after] of [
    ['list the lisbon tabs', 'done', '*mail wiki/lisbon air/lisbon inn/lisbon news/a news/b'],
    ['close number 4', 'failed', '*mail wiki/lisbon air/lisbon inn/lisbon news/a news/b'],
    ['close 1 and 3', 'done', '*mail air/lisbon news/a news/b'],
    ['undo', 'done', '*mail wiki/lisbon air/lisbon inn/lisbon news/a news/b'],
    ['list the lisbon tabs', 'done', '*mail wiki/lisbon air/lisbon inn/lisbon news/a news/b'],
    ['close the first one', 'done', '*mail air/lisbon inn/lisbon news/a news/b'],
    ['no, I meant the second one', 'done', '*mail wiki/lisbon inn/lisbon news/a news/b'],
    ['list the lisbon tabs', 'done', '*mail wiki/lisbon inn/lisbon news/a news/b'],
    ['keep the wiki one and close the others', 'done', '*mail wiki/lisbon news/a news/b'],
    ['mute the last news tab', 'done', '*mail wiki/lisbon news/a ~news/b'],
    ['no, the other one', 'done', '*mail wiki/lisbon ~news/a news/b'],
    ['and the wiki too', 'done', '*mail ~wiki/lisbon ~news/a news/b'],
    ['do the same here', 'done', '*~mail ~wiki/lisbon ~news/a news/b'],
  ]) {
    const run = await deckhand.run(words);
    await untilLoaded(deckhand);
    expect([words, run.state, ...(await strips(deckhand))]).toEqual([words, state, after]);
  }
});

const titleOfActive = async (deckhand) => (await deckhand.tabs()).find((tab) => tab.active)?.title;

test('switching, listing, reloading, sleeping, saving and restoring work, and "them" is the last set', async ({
  deckhand,
  sites,
}) => {
  await arrange(deckhand, tabs(['a', { pinned: true }], ['b', { group: 'G' }], ['c', { active: true }]));
  await deckhand.run('switch to b');
  expect(await titleOfActive(deckhand)).toBe('b.test/');

  sites.requests.length = 0;
  await deckhand.run('reload');
  expect(sites.requests.map(({ url }) => url)).toEqual([at('b')]);

  await deckhand.run('sleep other tabs');
  await deckhand.run('sort tabs by title, descending');
  expect((await deckhand.tabs()).map((tab) => tab.discarded)).toEqual([true, false, true]);

  await deckhand.run('save these tabs as Kitchen');
  expect((await deckhand.run('list c.test tabs')).replies[0].text).toContain('c.test');
  await deckhand.run('now close them');
  expect(await strips(deckhand)).toEqual(['*a b[G]']);

  await deckhand.run('unpin all tabs then close all tabs');
  expect(await strips(deckhand)).toEqual([]);
  await deckhand.run('restore kitchen');
  expect(await strips(deckhand)).toEqual(['*a b[G] c']);

  await deckhand.run('delete saved set kitchen');
  expect((await deckhand.run('restore kitchen')).failure.message).toMatch(/no saved set/);
  await deckhand.run('undo');
  expect((await deckhand.run('list saved sets')).steps[0].outcome).toContain('Kitchen (3)');
});

test('commands work from a new-tab page with the network off', async ({ deckhand }) => {
  await arrange(deckhand, tabs('a', 'a'));
  await deckhand.context.setOffline(true);
  try {
    expect((await deckhand.run('new tab, then close duplicates')).state).toBe('done');
    const { steps } = await deckhand.run('/w sea otter');
    expect(steps[0]).toMatchObject({ unverified: true, outcome: expect.stringContaining('did not load') });
    expect((await deckhand.tabs()).map((tab) => tab.url)).toEqual([
      at('a'),
      expect.stringMatching(/^chrome:\/\/new-?tab/),
      expect.stringContaining('search=sea%20otter'),
    ]);
  } finally {
    await deckhand.context.setOffline(false);
  }
});

test('a large close shows its list first, and undo brings back more tabs than Chrome remembers', async ({
  deckhand,
}) => {
  await arrange(
    deckhand,
    Array.from({ length: 28 }, (_, i) => at(`many/${i}`)),
  );
  const before = await strips(deckhand);
  const asked = await deckhand.run('close all tabs');
  expect(asked.question.details).toHaveLength(28);
  expect((await deckhand.answer(asked, 'deny')).state).toBe('stopped');
  expect(await strips(deckhand)).toEqual(before);

  await deckhand.answer(await deckhand.run('close all tabs'), 'allow');
  expect(await strips(deckhand)).toEqual([]);
  expect((await deckhand.run('undo')).steps[0].outcome).toContain('28 tabs');
  expect(await strips(deckhand)).toEqual(before);
});

test('undo leaves alone what the user changed afterwards', async ({ deckhand }) => {
  await arrange(deckhand, tabs('a', 'b', 'c', 'd'));
  await deckhand.run('close b.test');
  await arrange(deckhand, tabs('mine'));
  await deckhand.panel.evaluate(async () =>
    chrome.tabs.update((await chrome.tabs.query({ url: 'http://d.test/' }))[0].id, { pinned: true }),
  );
  await deckhand.run('undo');
  expect(await strips(deckhand)).toEqual(['*d a b c mine']);
});

test('a request that is unclear, misses or is incomplete says why and changes nothing', async ({ deckhand }) => {
  await arrange(deckhand, tabs('github/1', ['github/2', { active: true }]));
  const failures = [
    ['close all githib.test tabs', /No open tab fits.*nearest.*github/],
    ['close all tabs except dcos.test', /exception/],
    ['flibber the wibble', /./],
    ['undo', /nothing to undo/],
    [[{ action: 'openTab', input: { url: 'javascript:alert(1)' } }], /not a web address/],
    [[{ action: 'navigateTo', input: { url: 'file:///etc/hostname' } }], /not a web address/],
    [[{ action: 'openTab', input: { url: 'data:text/html,hi' } }], /not a web address/],
  ];
  for (const [request, message] of failures)
    expect((await deckhand.run(request)).failure?.message, String(request)).toMatch(message);
  await expect(deckhand.run([{ action: 'closeTab', input: {} }])).rejects.toThrow(/incomplete/);
  await expect(deckhand.run([{ action: 'openTab', input: {} }])).rejects.toThrow(/incomplete/);
  await expect(deckhand.run('x'.repeat(20_001))).rejects.toThrow(/limit is 20000/);

  const asked = await deckhand.run('close the github tab');
  expect(asked.question.choices).toHaveLength(3);
  await deckhand.answer(asked, 'cancel');
  expect(await strips(deckhand)).toEqual(['github/1 github/2']);
});

test('any sequence of tab commands, undone, restores the arrangement', async ({ deckhand }) => {
  const sets = [
    'news.test tabs',
    'docs.test tabs',
    'this tab',
    'other tabs',
    'tabs to the right',
    'duplicates',
    'the first tab',
    'pinned tabs',
  ];
  const verbs = [
    'close $',
    'pin $',
    'unpin $',
    'mute $',
    'ungroup $',
    'group $ as Work',
    'group $ as New',
    'move $ to a new window',
    'move $ to the start',
    'sleep $',
  ];
  const command = fc.oneof(
    {
      weight: 3,
      arbitrary: fc
        .tuple(fc.constantFrom(...verbs), fc.constantFrom(...sets))
        .map(([verb, set]) => verb.replace('$', set)),
    },
    fc.constantFrom(
      'merge windows',
      'group tabs by site',
      'sort tabs by title',
      'open http://news.test/c',
      'switch to shop.test',
      'next tab',
    ),
  );
  await arrange(deckhand, START);
  const before = (await strips(deckhand)).sort();
  await fc.assert(
    fc.asyncProperty(fc.array(command, { minLength: 3, maxLength: 6 }), async (commands) => {
      await untilLoaded(deckhand);
      const runs = [];
      for (const words of commands) runs.push(await deckhand.run(words));
      expect(runs.map((run) => run.failure?.code)).not.toContain('unexpected');
      expect(runs.map((run) => run.failure?.code)).not.toContain('not-verified');
      for (const run of runs.reverse()) if (run.undo) await deckhand.call('run.undo', { runId: run.id });
      expect((await strips(deckhand)).sort()).toEqual(before);
    }),
    { seed: Number(process.env.SEED ?? 7), numRuns: Number(process.env.RUNS ?? 8), endOnFailure: true },
  );
});

test('zooming steps through the browser’s own levels, and can be undone', async ({ deckhand }) => {
  const page = await deckhand.open('http://zoomed.test/');
  for (const [command, ratio] of [
    ['zoom to 150%', 1.5],
    ['zoom in', 1.75],
    ['undo', 1.5],
    ['reset the zoom', 1],
  ]) {
    expect((await deckhand.run(command)).outcome).toBe('confirmed');
    await expect.poll(() => page.evaluate(() => devicePixelRatio)).toBeCloseTo(ratio);
  }
  expect((await deckhand.run('zoom to 900%')).failure.message).toContain('500%');
});

import { arrange, strips } from '../support/arrange';
import { expect, test } from './fixtures';

const at = (name) => `http://${name.replace(/\/|$/, '.test/')}`;
const tabs = (...entries) => entries.map((entry) => (Array.isArray(entry) ? [at(entry[0]), entry[1]] : at(entry)));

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
    await deckhand.panel.evaluate(async (windowId) => {
      const [tab] = await chrome.tabs.query({ windowId, url: 'http://code.test/1' });
      await chrome.tabs.update(tab.id, { active: true });
    }, windowId);
  }
});

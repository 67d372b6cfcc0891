import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { listVisibleTabs, runInBrowser } from '../../../src/core/endpoints/browser-methods';
import { createInbox } from '../../../src/link/channel';
import { Peer } from '../../../src/link/peer';
import { launchedBrowser } from '../../../src/features/agents/launched-browser';

/** A browser in which every run opens a tab, and then goes on until it is stopped. */
function busyBrowser() {
  const tabs = [{ id: 1 }];
  const stops = new Map();
  const runner = {
    async start() {
      const id = tabs.push({ id: tabs.length + 1 });
      return { id, ended: new Promise((end) => stops.set(id, () => end({ run: { openedTabIds: [id] } }))) };
    },
    stop: (id) => stops.get(id)(),
  };
  const close = async ([id]) => tabs.splice(id - 1, 1);
  const services = { tabs: { arrangement: async () => ({ tabs, groups: [] }), current: async () => tabs[0], close } };
  const accept = launchedBrowser({ runner, services });

  function connect() {
    const [near, far] = [createInbox(), createInbox()];
    const hangUp = () => [near, far].forEach((inbox) => inbox.end());
    accept({ send: near.put, receive: far.receive, close: hangUp });
    const peer = new Peer({ send: far.put, receive: near.receive, close: hangUp });
    return {
      hangUp,
      call: (method, input) => peer.call(method, { client: { id: randomUUID(), name: 'A' }, ...input }),
    };
  }
  return { tabs, connect };
}

test('a tab is its opener’s before the run has ended, and goes with a program that leaves in mid-run', async () => {
  const { tabs, connect } = busyBrowser();
  const [opener, other] = [connect(), connect()];
  const opening = opener.call(runInBrowser, { prompt: 'open a.test', approved: true });
  await expect.poll(() => tabs).toHaveLength(2);
  expect(await other.call(listVisibleTabs)).toMatchObject([{ id: 1 }]);
  opener.hangUp();
  await expect(opening).rejects.toThrow('connection was lost');
  await expect.poll(() => tabs).toEqual([{ id: 1 }]);
});

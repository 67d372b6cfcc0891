import { launchDeckhand } from '../support/launch';
import { startSites } from '../support/sites';
import { flag, median, reportRatio, timeMs } from './measure';
import { workerSession } from './worker-session';

const USUAL = 50;
const SITES = 10;
const BATCH = 20;

/** What a script would do with no journal, no checks and no undo. They run in the worker. */
const BARE = {
  'group tabs by site': async () => {
    const tabs = (await chrome.tabs.query({})).filter((tab) => tab.url.startsWith('http'));
    const sites = Map.groupBy(tabs, (tab) => `${tab.windowId} ${new URL(tab.url).host}`);
    await Promise.all(
      [...sites.values()].map(async (members) => {
        const id = await chrome.tabs.group({
          tabIds: members.map((tab) => tab.id),
          createProperties: { windowId: members[0].windowId },
        });
        await chrome.tabGroups.update(id, { title: new URL(members[0].url).host });
      }),
    );
  },
  'sort tabs by title': async () => {
    const tabs = (await chrome.tabs.query({})).filter((tab) => tab.url.startsWith('http'));
    const { compare } = new Intl.Collator(undefined, { numeric: true });
    for (const strip of Map.groupBy(tabs, (tab) => tab.windowId).values()) {
      await chrome.tabs.move(
        strip.toSorted((a, b) => compare(a.title, b.title)).map((tab) => tab.id),
        { index: strip[0].index },
      );
    }
  },
  'mute all tabs': async () => {
    const tabs = (await chrome.tabs.query({})).filter((tab) => tab.url.startsWith('http'));
    await Promise.all(tabs.map((tab) => chrome.tabs.update(tab.id, { muted: true })));
  },
};

/** Tabs are put to sleep as they load, so that hundreds of renderers do not drown the measurement. */
function openTabs(deckhand, count, windows) {
  return deckhand.worker.evaluate(
    async ([count, windows, sites, batch]) => {
      const windowIds = (await chrome.windows.getAll()).map((window) => window.id);
      while (windowIds.length < windows)
        windowIds.push((await chrome.windows.create({ url: 'http://site0.test/', focused: false })).id);
      for (const windowId of windowIds) {
        const { length } = await chrome.tabs.query({ windowId, url: 'http://*/*' });
        const places = Array.from({ length: Math.ceil(count / windows) - length }, (_, i) => length + i);
        while (places.length > 0) {
          const opening = places.splice(0, batch).map(async (i) => {
            const url = `http://site${i % sites}.test/?title=Page ${(i * 7919) % 1000}`;
            const { id } = await chrome.tabs.create({ url, active: false, windowId });
            while ((await chrome.tabs.get(id)).status !== 'complete')
              await new Promise((resolve) => setTimeout(resolve, 25));
            await chrome.tabs.discard(id);
          });
          await Promise.all(opening);
        }
      }
      self.startingOrder = await chrome.tabs.query({});
    },
    [count, windows, SITES, BATCH],
  );
}

function putBack(deckhand) {
  return deckhand.worker.evaluate(async () => {
    const tabs = await chrome.tabs.query({});
    const grouped = tabs.filter((tab) => tab.groupId >= 0).map((tab) => tab.id);
    if (grouped.length > 0) await chrome.tabs.ungroup(grouped);
    await Promise.all(
      tabs.filter((tab) => tab.mutedInfo.muted).map((tab) => chrome.tabs.update(tab.id, { muted: false })),
    );
    if (tabs.every((tab, i) => tab.id === self.startingOrder[i].id)) return;
    for (const strip of Map.groupBy(self.startingOrder, (tab) => tab.windowId).values()) {
      await chrome.tabs.move(
        strip.map((tab) => tab.id),
        { index: 0 },
      );
    }
    // The strip goes on animating after the calls return.
    await new Promise((resolve) => setTimeout(resolve, 700));
  });
}

/** Medians of our time, of the bare calls' time, and of the worker's heap as the command ends. */
async function measure(deckhand, worker, command, rounds) {
  const [ours, bare, heap] = [[], [], []];
  for (let round = 0; round < rounds; round++) {
    await worker('HeapProfiler.collectGarbage');
    ours.push(
      await deckhand.panel.evaluate(async (prompt) => {
        const started = performance.now();
        const { value } = await chrome.runtime.sendMessage({
          endpoint: 'run.complete',
          input: { prompt, chatId: 'bench' },
        });
        if (value.state !== 'done') throw new Error(value.failure.message);
        return performance.now() - started;
      }, command),
    );
    heap.push((await worker('Runtime.getHeapUsage')).usedSize / 2 ** 20);
    await putBack(deckhand);
    bare.push(
      await deckhand.worker.evaluate(
        `(async () => { const t = performance.now(); await (${BARE[command]})(); return performance.now() - t; })()`,
      ),
    );
    await putBack(deckhand);
  }
  return { ours: median(ours), bare: median(bare), heap: median(heap) };
}

/** `--tabs 200,500 --rounds 3 --only mute`. Each size is set against the usual one; past 200, `--windows` is 5. */
export default async function tabs(args) {
  const counts = new Set([USUAL, ...(flag(args, 'tabs') ?? '200,500').split(',').map(Number)]);
  const rounds = Number(flag(args, 'rounds') ?? 3);
  const sites = await startSites();
  const usual = {};
  try {
    for (const count of counts) {
      // Starting a renderer for each tab would take most of the suite's time.
      const deckhand = await launchDeckhand({ sites, args: ['--process-per-site'] });
      try {
        const windows = count === USUAL ? 1 : Number(flag(args, 'windows') ?? (count > 200 ? 5 : 1));
        const opening = await timeMs(() => openTabs(deckhand, count, windows));
        console.log(
          `${(await deckhand.tabs()).length} tabs, ${windows} window(s), opened in ${Math.round(opening / 1000)} s`,
        );
        const worker = await workerSession(await deckhand.context.browser().newBrowserCDPSession());
        for (const command of Object.keys(BARE).filter((name) => name.includes(flag(args, 'only') ?? ''))) {
          const { ours, bare, heap } = await measure(deckhand, worker, command, rounds);
          reportRatio(`  "${command}" / bare chrome.* calls`, ours, bare, { atMost: count === 200 ? 1.5 : undefined });
          usual[command] ??= { ours, bare, heap };
          if (count <= USUAL) continue;
          const atMost = count / USUAL;
          reportRatio(`    its time / with ${USUAL} tabs`, ours, usual[command].ours, { atMost });
          reportRatio(`    the bare calls' time / with ${USUAL} tabs`, bare, usual[command].bare);
          reportRatio(`    the worker's heap / with ${USUAL} tabs`, heap, usual[command].heap, { unit: 'MB', atMost });
        }
      } finally {
        await deckhand.close();
      }
    }
  } finally {
    sites.close();
  }
}

import { launchDeckhand } from '../support/launch';
import { startSites } from '../support/sites';
import { flag, median, reportRatio } from './measure';

const SITES = 10;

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
    async ([count, windows, sites]) => {
      const windowIds = (await chrome.windows.getAll()).map((window) => window.id);
      while (windowIds.length < windows)
        windowIds.push((await chrome.windows.create({ url: 'http://first.test/', focused: false })).id);
      for (let i = (await chrome.tabs.query({ url: 'http://*/*' })).length; i < count; i++) {
        const url = `http://site${i % sites}.test/?title=Page ${(i * 7919) % 1000}`;
        const { id } = await chrome.tabs.create({
          url,
          active: false,
          windowId: windowIds[Math.floor(i / sites) % windows],
        });
        while ((await chrome.tabs.get(id)).status !== 'complete')
          await new Promise((resolve) => setTimeout(resolve, 5));
        await chrome.tabs.discard(id);
      }
      self.startingOrder = await chrome.tabs.query({});
    },
    [count, windows, SITES],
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

async function compare(deckhand, command, rounds) {
  const [ours, bare] = [[], []];
  for (let round = 0; round < rounds; round++) {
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
    await putBack(deckhand);
    bare.push(
      await deckhand.worker.evaluate(
        `(async () => { const t = performance.now(); await (${BARE[command]})(); return performance.now() - t; })()`,
      ),
    );
    await putBack(deckhand);
  }
  return [median(ours), median(bare)];
}

/** `--tabs 50,200,500 --rounds 5`; past 200 they are spread over five windows. */
export default async function tabs(args) {
  const sites = await startSites();
  const deckhand = await launchDeckhand({ sites });
  try {
    for (const count of (flag(args, 'tabs') ?? '50,200,500').split(',').map(Number)) {
      await openTabs(deckhand, count, count > 200 ? 5 : 1);
      for (const command of Object.keys(BARE)) {
        const [ours, bare] = await compare(deckhand, command, Number(flag(args, 'rounds') ?? 5));
        reportRatio(`${count} tabs, "${command}" / bare chrome.* calls`, ours, bare, {
          atMost: count === 200 ? 1.5 : undefined,
        });
      }
    }
  } finally {
    await deckhand.close();
    sites.close();
  }
}

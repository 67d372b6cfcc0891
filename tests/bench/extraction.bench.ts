// npm run bench -- extraction [--only table|pager|grid|feed] [--rounds 3]
import { launchDeckhand } from '../support/launch';
import { endlessFeed, numberedPages, partsOf, tableHtml, virtualGrid } from '../support/lists';
import { startSites } from '../support/sites';
import { flag, median, reportRatio, timeMs } from './measure';
import { heapMb, workerSession } from './worker-session';

const LISTS = {
  table: (count) => tableHtml(partsOf(count)),
  pager: (count) => numberedPages(partsOf(count), 100),
  grid: (count) => virtualGrid(count, { shown: 25 }),
  feed: (count) => endlessFeed(count, 100),
};
const SAMPLE_MS = 2000;

/** The time of one extraction, and the most that the worker's heap held during and after it. */
async function measure(deckhand, worker, url, count) {
  const page = await deckhand.open(url);
  const heaps = [];
  const sampler = setInterval(() => void heapMb(worker).then((heap) => heaps.push(heap)), SAMPLE_MS);
  let run;
  const request = { prompt: 'extract the table from all pages', chatId: deckhand.chatId };
  const ms = await timeMs(async () => (run = await deckhand.call('run.complete', request)));
  clearInterval(sampler);
  const after = await heapMb(worker);
  const rows = run.replies.find(({ card }) => card)?.card.data.rows;
  if (run.outcome !== 'confirmed' || JSON.stringify(rows) !== JSON.stringify(partsOf(count)))
    throw new Error(`${url}: ${rows?.length} of ${count} rows. ${run.failure?.message ?? run.doubt ?? ''}`);
  await page.close();
  return { ms, peak: Math.max(after, ...heaps), after };
}

export default async function extraction(args) {
  const sites = await startSites();
  const deckhand = await launchDeckhand({ sites });
  const worker = await workerSession(await deckhand.context.browser().newBrowserCDPSession());
  try {
    for (const [name, list] of Object.entries(LISTS).filter(([each]) => (flag(args, 'only') ?? each).includes(each))) {
      const take = (count) => measure(deckhand, worker, sites.add(`http://${name}.test/${count}`, list(count)), count);
      await take(200);
      const rounds = [];
      while (rounds.length < Number(flag(args, 'rounds') ?? 3)) rounds.push([await take(10_000), await take(1000)]);
      const pair = (figure) => [0, 1].map((side) => median(rounds.map((round) => round[side][figure])));
      reportRatio(`${name}: 10,000 rows / 1,000`, ...pair('ms'), { atMost: 12 });
      reportRatio("… the worker's heap at its highest", ...pair('peak'), { unit: 'MB' });
      reportRatio('… and afterwards', ...pair('after'), { unit: 'MB', atMost: 1.2 });
      await deckhand.reset();
    }
  } finally {
    await deckhand.close();
    sites.close();
  }
}

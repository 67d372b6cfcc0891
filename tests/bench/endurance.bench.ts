import { setTimeout as delay } from 'node:timers/promises';
import { launchDeckhand } from '../support/launch';
import { startSites } from '../support/sites';
import { flag, median, reportRatio, timeMs } from './measure';
import { heapMb, workerSession } from './worker-session';

const COMMANDS = ['click Count', 'type "Ada" into Name', 'pin', 'unpin', 'list tabs'];
const IDLE_MS = 10_000;

async function rendererCpuMs(browser) {
  const total = async () => {
    const { processInfo } = await browser.send('SystemInfo.getProcessInfo');
    return new Map(
      processInfo.filter(({ type }) => type === 'renderer').map(({ id, cpuTime }) => [id, cpuTime * 1000]),
    );
  };
  const before = await total();
  await delay(IDLE_MS);
  return [...(await total())].reduce((sum, [id, ms]) => sum + ms - (before.get(id) ?? ms), 0);
}

/** Many runs in a row, then nothing: what is left in memory, and what goes on running. `--runs 500` */
export default async function endurance(args) {
  const count = Number(flag(args, 'runs') ?? 500);
  const sites = await startSites();
  const deckhand = await launchDeckhand({ sites });
  try {
    const browser = await deckhand.context.browser().newBrowserCDPSession();
    const worker = await workerSession(browser);
    await deckhand.open(
      sites.add(
        'http://count.test/',
        '<button onclick="this.nextSibling.value++">Count</button><output>0</output><input aria-label="Name">',
      ),
    );
    async function runMany(runs) {
      const times = [];
      for (let i = 0; i < runs; i++) {
        const prompt = COMMANDS[i % COMMANDS.length].replace('Ada', `Ada ${i}`);
        const run = async () => {
          const { state, failure } = await deckhand.call('run.complete', { prompt, chatId: 'long' });
          if (state !== 'done') throw new Error(`${prompt}: ${failure?.message}`);
        };
        times.push(await timeMs(run));
      }
      return times;
    }

    const first = await runMany(100);
    const warmHeap = await heapMb(worker);
    const later = await runMany(count);
    reportRatio(`Worker heap after ${count} more runs / after 100`, await heapMb(worker), warmHeap, {
      unit: 'MB',
      atMost: 1.1,
    });
    reportRatio('A run among the last 100 / among the first 100', median(later.slice(-100)), median(first));

    await deckhand.panel.goto('about:blank');
    await delay(IDLE_MS);
    reportRatio('CPU time of all renderers while idle / time passed', await rendererCpuMs(browser), IDLE_MS);
  } finally {
    await deckhand.close();
    sites.close();
  }
}

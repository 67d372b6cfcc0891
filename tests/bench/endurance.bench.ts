import { setTimeout as delay } from 'node:timers/promises';
import { launchDeckhand } from '../support/launch';
import { startSites } from '../support/sites';
import { flag, median, reportRatio, timeMs } from './measure';

const COMMANDS = ['click Count', 'type "Ada" into Name', 'pin', 'unpin', 'list tabs'];
const IDLE_MS = 10_000;

/** Playwright has no session for a worker, so its commands go through the browser's. */
async function workerSession(browser) {
  const { targetInfos } = await browser.send('Target.getTargets');
  const { targetId } = targetInfos.find(({ type }) => type === 'service_worker');
  const { sessionId } = await browser.send('Target.attachToTarget', { targetId, flatten: false });
  let nextId = 0;
  return (method) =>
    new Promise((resolve) => {
      const id = ++nextId;
      const listener = ({ message }) => {
        if (JSON.parse(message).id !== id) return;
        browser.off('Target.receivedMessageFromTarget', listener);
        resolve(JSON.parse(message).result);
      };
      browser.on('Target.receivedMessageFromTarget', listener);
      void browser.send('Target.sendMessageToTarget', { sessionId, message: JSON.stringify({ id, method }) });
    });
}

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
    const send = await workerSession(browser);
    const heapMb = async () => (
      await send('HeapProfiler.collectGarbage'),
      (await send('Runtime.getHeapUsage')).usedSize / 2 ** 20
    );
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
    const warmHeap = await heapMb();
    const later = await runMany(count);
    reportRatio(`Worker heap after ${count} more runs / after 100`, await heapMb(), warmHeap, {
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

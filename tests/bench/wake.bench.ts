import { cpSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { launchBrowser } from '../../src/bridge/launcher/launch';
import { DIST, quietFlags } from '../support/launch';
import { flag, median, reportRatio } from './measure';

/** Lets a worker finish starting or stopping, so that one wake is not timed against the last one's work. */
const SETTLE_MS = 300;

const PING = `(async () => {
  const started = performance.now();
  const { value } = await chrome.runtime.sendMessage({ endpoint: 'worker.ping', input: {} });
  return { ms: performance.now() - started, bootId: value };
})()`;

/** The same extension, with a worker that does nothing but reply. */
function withEmptyWorker(dist) {
  cpSync(DIST, dist, { recursive: true });
  const worker = `const id = crypto.randomUUID();
chrome.runtime.onMessage.addListener((_message, _sender, reply) => reply({ value: id }));`;
  writeFileSync(join(dist, 'service-worker-loader.js'), worker);
  return dist;
}

/** Returns a function that stops the extension's worker and times the message that wakes it. */
async function wakerOf({ devTools, extensionId }) {
  // A page of the extension that, unlike the panel, does not wake the worker itself.
  const url = `chrome-extension://${extensionId}/src/inference/offscreen.html`;
  await sleep(10 * SETTLE_MS);
  const { targetId } = await devTools.send('Target.createTarget', { url });
  const { sessionId } = await devTools.send('Target.attachToTarget', { targetId, flatten: true });
  const send = (method, params) => devTools.send(method, params, sessionId);
  await send('ServiceWorker.enable');
  let lastBootId;
  return async () => {
    await sleep(SETTLE_MS);
    await send('ServiceWorker.stopAllWorkers');
    await sleep(SETTLE_MS);
    const { result } = await send('Runtime.evaluate', { expression: PING, awaitPromise: true, returnByValue: true });
    if (result.value?.bootId === lastBootId) throw new Error('The worker did not restart.');
    lastBootId = result.value.bootId;
    return result.value.ms;
  };
}

/** Not through Playwright, which attaches a debugger to each worker as it starts: that would be most of what was timed. */
export default async function wakeBench(args) {
  const folder = mkdtempSync(join(tmpdir(), 'deckhand-wake-'));
  const extensions = [flag(args, 'dist') ?? DIST, withEmptyWorker(join(folder, 'empty'))];
  const browsers = await Promise.all(
    extensions.map((extension, index) =>
      launchBrowser({ extension, profile: join(folder, `profile-${index}`), headless: true, args: quietFlags() }),
    ),
  );
  const [ours, empty] = [[], []];
  try {
    const [wakeOurs, wakeEmpty] = await Promise.all(browsers.map(wakerOf));
    for (let round = 0; round < Number(flag(args, 'rounds') ?? 15); round++) {
      ours.push(await wakeOurs());
      empty.push(await wakeEmpty());
    }
  } finally {
    await Promise.all(browsers.map((browser) => browser.close()));
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  }
  reportRatio('Wake to first reply, Deckhand / an empty worker', median(ours), median(empty), { atMost: 2.5 });
  reportRatio('The quickest of each', Math.min(...ours), Math.min(...empty));
}

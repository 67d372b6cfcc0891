// npm run bench -- routines [--only replay|rows|library] [--rows 1000]
import { launchDeckhand } from '../support/launch';
import { FORM, form, openRoutines, orders, recordedOrder } from '../support/routines';
import { startSites } from '../support/sites';
import { flag, median, reportRatio, timeMs } from './measure';
import { heapMb, workerSession } from './worker-session';

const ROUNDS = 9;
const FIELDS = ['Email', 'Street', 'City', 'Phone'];

async function medians(first, second) {
  const times = [];
  for (let round = 0; round < ROUNDS; round++) times.push([await timeMs(first), await timeMs(second)]);
  return [median(times.map(([time]) => time)), median(times.map(([, time]) => time))];
}

async function complete(deckhand, prompt) {
  const run = await deckhand.call('run.complete', { prompt, chatId: deckhand.chatId });
  if (run.state !== 'done') throw new Error(`${prompt}: ${run.failure?.message}`);
}

const importFile = (deckhand, content) =>
  deckhand.call('routines.import', { fileName: 'bench.json', content: JSON.stringify(content) });

async function replay(deckhand, sites) {
  const fields = FIELDS.map((label) => `<label>${label} <input name="${label}"></label>`).join('');
  sites.add(FORM, form({ extra: `${fields}<label><input type="checkbox" name="gift"> Gift</label>` }));
  const page = await deckhand.open('http://shop.test/');
  const typing = ['Name', ...FIELDS].map((label) => `type "Some text" into ${label}`);
  await complete(
    deckhand,
    [`go to ${FORM}`, ...typing, 'select Poland in Country', 'check Gift', 'click Next', 'save as routine Order'].join(
      ' then ',
    ),
  );
  // The panel shows another chat, as a script has no progress to draw either.
  async function script() {
    await page.goto(FORM);
    for (const label of ['Name', ...FIELDS]) await page.getByLabel(label).fill('Some text');
    await page.getByLabel('Country').selectOption('Poland');
    await page.getByLabel('Gift').check();
    await page.getByRole('button', { name: 'Next' }).click();
    await page.waitForURL(/done/);
  }
  const [ours, peer] = await medians(() => complete(deckhand, '/run Order'), script);
  if (new Set(orders(sites)).size !== 1 || orders(sites).length !== 2 * ROUNDS + 1)
    throw new Error('The two did not send the same forms.');
  reportRatio('Replay of 9 steps / a Playwright script', ours, peer, { atMost: 1.5 });
}

async function rows(deckhand, sites, args) {
  const total = Number(flag(args, 'rows') ?? 1000);
  sites.add(FORM, form());
  const [routineId] = await importFile(deckhand, recordedOrder());
  const content = ['name', ...Array.from({ length: total }, (_, index) => `Person ${index}`)].join('\n');
  const batchId = await deckhand.call('batch.create', { routineId, fileName: 'people.csv', content });
  const worker = await workerSession(await deckhand.context.browser().newBrowserCDPSession());
  const heaps = [];
  const elapsed = await timeMs(async () => {
    await deckhand.call('batch.start', { batchId });
    while (heaps.length < 10) {
      const { succeeded, failed, problem } = await deckhand.stored('batches', batchId);
      if (failed > 0 || problem) throw new Error(problem ?? 'A row failed.');
      if (succeeded >= ((heaps.length + 1) * total) / 10) heaps.push(await heapMb(worker));
      else await new Promise((resolve) => setTimeout(resolve, 500));
    }
  });
  console.log(
    `${new Set(orders(sites)).size} different forms arrived in ${orders(sites).length} requests, ${(elapsed / total).toFixed(0)} ms a row`,
  );
  console.log(`The worker's heap after each tenth: ${heaps.map((heap) => heap.toFixed(1)).join(' ')} MB`);
  reportRatio(`Heap after ${total} rows / after ${total / 5}`, heaps.at(-1), heaps[1], { unit: 'MB', atMost: 1.2 });
}

async function library(deckhand) {
  const { panel } = deckhand;
  const steps = Array(20).fill({ action: 'waitMs', input: { ms: 0 } });
  async function measure(from, to) {
    const routines = Array.from({ length: to - from }, (_, index) => ({ name: `Routine ${from + index}`, steps }));
    await importFile(deckhand, { format: 'deckhand', version: 1, routines });
    async function search() {
      await openRoutines(deckhand);
      await panel.getByRole('searchbox').fill('routine 17');
      await panel.getByLabel('Run Routine 1', { exact: true }).waitFor({ state: 'detached' });
      await panel.getByLabel('Run Routine 17', { exact: true }).waitFor();
      await panel.getByRole('tab', { name: 'Chat' }).click();
    }
    return medians(search, () => complete(deckhand, 'routine 17'));
  }
  const [few, many] = [await measure(0, 30), await measure(30, 500)];
  reportRatio('Open the view and search, 500 routines / 30', many[0], few[0]);
  reportRatio('Run by name, 500 routines / 30', many[1], few[1]);
}

export default async function routines(args) {
  const sites = await startSites();
  const deckhand = await launchDeckhand({ sites });
  try {
    for (const part of [replay, library, rows].filter(({ name }) => (flag(args, 'only') ?? name).includes(name))) {
      await part(deckhand, sites, args);
      await deckhand.reset();
      sites.reset();
    }
  } finally {
    await deckhand.close();
    sites.close();
  }
}

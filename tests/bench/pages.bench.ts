// npm run bench -- pages [--pages FOLDER]: the whole-page index beside two peers, on saved pages and made-up ones.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';
import { parse } from 'yaml';
import { DIST, launchDeckhand } from '../support/launch';
import { pagesIn } from '../support/page-work';
import { startSites } from '../support/sites';
import { flag, median, reportRatio, timeMs } from './measure';

const WARM_UPS = 3;
const ROUNDS = 7;
const PEER_LIMIT_MS = 5000;
const SIZES = [12_500, 25_000, 50_000, 100_000];
const CONTROL =
  /^(link|button|textbox|searchbox|combobox|listbox|checkbox|radio|switch|slider|spinbutton|tab|menuitem\w*|treeitem)(?: ("(?:[^"\\]|\\.)*"))?(?: \[|$)/;

/** Five elements a row, two of them controls with twins in every other row. */
const madeUpPage = (elements) =>
  Array.from(
    { length: elements / 5 },
    (_, i) => `<div><span>Part ${i}</span> <a href="/${i}">Item ${i}</a> <b>$1</b> <button>Add</button></div>`,
  ).join('');

/** `measure` resolves with the time that it took. */
async function warmMedian(measure) {
  for (let round = 0; round < WARM_UPS; round++) await measure();
  const times = [];
  for (let round = 0; round < ROUNDS; round++) times.push(await measure());
  return median(times);
}

/** Timed where the product asks for it: from the worker to the page and back. */
async function timeIndex(tabId) {
  const started = performance.now();
  await self.pages.index(tabId, AbortSignal.timeout(60_000));
  return performance.now() - started;
}

/** Playwright leaves a name out where the children spell it, so those are read instead. */
function controlsIn(nodes) {
  const wordsIn = (node) => {
    if (Array.isArray(node)) return node.map(wordsIn).join(' ');
    const [key, value] = typeof node === 'string' ? [node] : Object.entries(node)[0];
    if (key.startsWith('/')) return '';
    const quoted = /^\w+ ("(?:[^"\\]|\\.)*")/.exec(key)?.[1];
    return quoted ? JSON.parse(quoted) : Array.isArray(value) ? wordsIn(value) : (value ?? '');
  };
  return nodes.flatMap((node) => {
    const [key, value] = typeof node === 'string' ? [node] : Object.entries(node)[0];
    const ref = /\[ref=(\w+)\]/.exec(key)?.[1];
    const [, role, quoted] = CONTROL.exec(key) ?? [];
    const name = quoted
      ? JSON.parse(quoted)
      : /link|button|tab|item/.test(role) && Array.isArray(value)
        ? wordsIn(value)
        : '';
    return [...(role && ref ? [{ ref, role, name }] : []), ...(Array.isArray(value) ? controlsIn(value) : [])];
  });
}

/** Pairs the two listings by element, through the XPath that ours gives and the ref that Playwright's does. */
async function agreement(page, ours) {
  const theirs = controlsIn(parse(await page.ariaSnapshot({ mode: 'ai' }), { schema: 'failsafe' }) ?? []);
  const tag = (paths) =>
    paths
      .map(
        (path) => path && document.evaluate(path, document, null, XPathResult.FIRST_ORDERED_NODE_TYPE).singleNodeValue,
      )
      .forEach((element, position) => element?.setAttribute('data-listed', position));
  await page.evaluate(
    tag,
    ours.map(({ locators }) => locators.xpath),
  );
  const positions = [];
  for (const { ref } of theirs) positions.push(await page.locator(`aria-ref=${ref}`).getAttribute('data-listed'));
  const pairs = theirs.map((control, i) => ({ ...control, own: ours[positions[i]] }));
  const bare = (name) => name.replace(/\s/g, '');
  const listed = pairs.filter(({ own }) => own);
  const alike = listed.filter(({ own, name }) => bare(own.name) === bare(name));
  const guessed = listed.filter(
    ({ own, name }) => own.nameGuessed && !/[\p{L}\d]/u.test(name) && bare(own.name) !== bare(name),
  );
  if (process.env.DIFFERENCES)
    for (const { role, name, own } of pairs.filter((pair) => !alike.includes(pair) && !guessed.includes(pair)))
      console.log('   ', role, JSON.stringify([name, own?.name]));
  return { theirs: theirs.length, listed: listed.length, alike: alike.length, guessed: guessed.length };
}

/** The peer cannot be interrupted, so past the limit its page is closed under it. */
async function timePageController(page, script) {
  await page.evaluate(script);
  const update = () => page.evaluate('controller.updateTree().then(() => {})');
  const isInTime = await Promise.race([
    update().then(
      () => true,
      () => false,
    ),
    new Promise((resolve) => setTimeout(resolve, PEER_LIMIT_MS, false).unref()),
  ]);
  return isInTime ? warmMedian(() => timeMs(update)) : PEER_LIMIT_MS;
}

export default async function pages(args) {
  const folder = flag(args, 'pages');
  const saved = folder ? readdirSync(folder).filter((file) => file.endsWith('.html')) : [];
  const samples =
    saved.length > 0
      ? saved.map((file) => [file, readFileSync(join(folder, file), 'utf8')])
      : [500, 2000, 8000].map((size) => [`made-up-${size}`, madeUpPage(size)]);
  const contents =
    "import { PageController } from '@page-agent/page-controller'; window.controller = new PageController({ viewportExpansion: -1 });";
  const peer = await build({ stdin: { contents, resolveDir: import.meta.dirname }, bundle: true, write: false });
  const sites = await startSites();
  const deckhand = await launchDeckhand({ sites, viewport: { width: 1280, height: 720 } });
  try {
    // The panel would read each page ahead, in the midst of whichever indexer is being timed.
    await deckhand.settings({ pageContext: false });
    const ask = await pagesIn(deckhand);
    let opened = 0;
    const open = async (html) => {
      const url = sites.add(`http://page${++opened}.test/`, html);
      const page = await deckhand.open(url);
      const tabId = (await deckhand.tabs()).find((tab) => tab.url === url).id;
      return { url, page, index: () => deckhand.worker.evaluate(timeIndex, tabId) };
    };

    const rows = [];
    for (const [name, html] of samples) {
      const { url, page, index } = await open(html);
      const snapshot = () => timeMs(() => page.ariaSnapshot({ mode: 'ai' }));
      const first = { oursFirst: await index(), playwrightFirst: await snapshot() };
      const elements = await page.locator('*').count();
      const playwright = await warmMedian(snapshot);
      const ours = await warmMedian(index);
      const counts = await agreement(page, (await ask(url, 'index')).elements);
      rows.push({
        name,
        elements,
        ours,
        playwright,
        controller: await timePageController(page, peer.outputFiles[0].text),
        ...first,
        ...counts,
      });
      await page.close();
    }
    console.table(
      rows.map((row) =>
        Object.fromEntries(
          Object.entries(row).map(([key, value]) => [key, key === 'name' ? value : Math.round(value)]),
        ),
      ),
    );
    const middle = (key) => median(rows.map((row) => row[key]));
    const largest = rows.reduce((a, b) => (b.elements > a.elements ? b : a));
    reportRatio(
      'Median page, ours / faster peer',
      middle('ours'),
      Math.min(middle('playwright'), middle('controller')),
      { atMost: 0.25 },
    );
    reportRatio('Largest page, ours / faster peer', largest.ours, Math.min(largest.playwright, largest.controller), {
      atMost: 0.25,
    });
    reportRatio(
      'First call on the median page, with injection, ours / Playwright',
      middle('oursFirst'),
      middle('playwrightFirst'),
      { atMost: 0.25 },
    );
    const total = (key) => rows.reduce((sum, row) => sum + row[key], 0);
    const share = (part, whole) =>
      `${total(part)} of ${total(whole)} (${((100 * total(part)) / total(whole)).toFixed(1)}%)`;
    console.log(`Playwright's controls that we list: ${share('listed', 'theirs')}; target 99%`);
    console.log(`With the same name, white space aside: ${share('alike', 'listed')}; target 98%`);
    console.log(`Nameless there, and given a guessed name here: ${share('guessed', 'listed')}`);

    for (const size of SIZES) {
      const { page, index } = await open(madeUpPage(size));
      const ours = await warmMedian(index);
      console.log(`${size} elements: ${ours.toFixed(0)} ms, ${((1000 * ours) / size).toFixed(1)} µs each`);
      await page.close();
    }
    console.log(
      `Injected script: ${gzipSync(readFileSync(join(DIST, 'src/page/engine.js'))).length} bytes gzipped; target 25,000`,
    );
  } finally {
    await deckhand.close();
    sites.close();
  }
}

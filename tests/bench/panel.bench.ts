import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { chatOf, manyChats } from '../support/chats';
import { DIST, launchDeckhand } from '../support/launch';
import { messageBox, seed, showView } from '../support/panel';
import { flag, median, reportRatio } from './measure';

const FIRST_PAINT_BUDGET_KB = 120;

/** The open chat has ten turns or `turns`, and the others make up `chats`. */
async function panelWith(chats, turns) {
  const deckhand = await launchDeckhand();
  const long = Array.from({ length: turns }, (_, at) => ({ prompt: `Question ${at}`, reply: `Answer **${at}**.` }));
  await seed(deckhand, { chats: [chatOf('long', 'Long chat', long, Date.now()), ...manyChats(chats - 1)] });
  // The page's own clock: the driver's polling would be most of the figure.
  await deckhand.context.addInitScript(() => {
    window.painted = (selector) =>
      new Promise((resolve) => {
        const observer = new MutationObserver(() => {
          if (!document.querySelector(selector)) return;
          observer.disconnect();
          // Reading a size forces layout, which is then counted without the wait for a frame.
          void document.body.offsetHeight;
          resolve(performance.now());
        });
        observer.observe(document, { childList: true, subtree: true });
      });
    window.opened = window.painted('[data-run-state]');
  });
  await deckhand.panel.reload();
  return deckhand;
}

const timeClick = (control, selector) =>
  control.evaluate(async (element, selector) => {
    const shown = window.painted(selector);
    const started = performance.now();
    element.click();
    return (await shown) - started;
  }, selector);

async function round({ panel }) {
  const chat = (name) => panel.getByRole('button', { name });
  await showView(panel, 'Recent');
  await chat('Chat 0').click();
  await showView(panel, 'Recent');
  const switching = await timeClick(chat('Long chat'), '[data-run-state]');
  await panel.reload();
  return { switching, opening: await panel.evaluate(() => window.opened) };
}

const gzippedKb = (paths) =>
  [...paths].reduce((sum, path) => sum + gzipSync(readFileSync(join(DIST, path))).length, 0) / 1000;

/** Holds back every script that the page does not name itself, to show that the first paint needs none of them. */
async function reportScriptSize({ context, panelUrl }) {
  const html = readFileSync(join(DIST, new URL(panelUrl).pathname), 'utf8');
  const named = new Set(html.match(/\/assets\/[\w.-]+\.js/g));
  const all = new Set();
  const page = await context.newPage();
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route(/\.js$/, async (route) => {
    const { pathname } = new URL(route.request().url());
    all.add(pathname);
    if (!named.has(pathname)) await released;
    await route.continue();
  });
  await page.goto(panelUrl);
  await messageBox(page).waitFor();
  release();
  await page.locator('[data-run-state] strong').first().waitFor();
  reportRatio('Script for the first paint, gzipped / budget', gzippedKb(named), FIRST_PAINT_BUDGET_KB, {
    unit: 'kB',
    atMost: 1,
  });
  console.log(`With what a chat loads after it: ${gzippedKb(all).toFixed(1)} kB`);
}

export default async function (args) {
  const panels = [await panelWith(2000, 2500), await panelWith(10, 10)];
  const [large, small] = [[], []];
  for (let count = Number(flag(args, 'rounds') ?? 15); count > 0; count--) {
    large.push(await round(panels[0]));
    small.push(await round(panels[1]));
  }
  for (const [key, what] of Object.entries({ opening: 'Opening the panel', switching: 'Switching chats' })) {
    const [ours, peer] = [large, small].map((rounds) => median(rounds.map((times) => times[key])));
    reportRatio(`${what}, 2,000 chats and one of 5,000 messages / ten chats`, ours, peer, { atMost: 1.5 });
  }
  await reportScriptSize(panels[1]);
  await Promise.all(panels.map((deckhand) => deckhand.close()));
}

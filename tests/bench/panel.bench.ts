import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { backupOf, chatOf } from '../support/chats';
import { DIST, launchDeckhand } from '../support/launch';
import { button, chatRows, messageBox, savedBy, showView } from '../support/panel';
import { flag, median, reportRatio, timeMs } from './measure';

const FIRST_PAINT_BUDGET_KB = 120;
const HOUR = 3_600_000;
const PATIENCE_MS = 240_000;

/** One chat of `longTurns` turns, and short ones to make up `count`. Each holds "invoice", and one holds "zebra". */
function chatsOf(count, longTurns) {
  const word = (at) => `w${((at * 7919) % 5003).toString(36)}`;
  const turn = (at) => ({
    prompt: `Find the invoice ${word(at)}`,
    reply: `It is **${at}**, with ${[1, 2, 3, 4].map((step) => word(at * 5 + step)).join(' ')}.`,
  });
  const long = Array.from({ length: longTurns }, (_, at) => turn(at));
  const others = Array.from({ length: count - 1 }, (_, at) =>
    chatOf(`chat-${at}`, `Chat ${at}`, [turn(at), at === 5 ? 'zebra' : turn(at + count)], Date.now() - (at + 1) * HOUR),
  );
  return [chatOf('long', 'Long chat', long, Date.now()), ...others];
}

/** Runs in the page, on its own clock: the driver's polling would be most of the figure. */
function installClock() {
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
}

const timeClick = (control, selector) =>
  control.evaluate(async (element, selector) => {
    const shown = window.painted(selector);
    const started = performance.now();
    element.click();
    return (await shown) - started;
  }, selector);

/** From the keystroke to the first excerpt, with the pause that the panel leaves for more typing. */
async function timeSearch(panel, words) {
  await showView(panel, 'Chat');
  await showView(panel, 'Recent');
  await chatRows(panel).first().waitFor();
  return panel.getByRole('searchbox').evaluate(async (box, words) => {
    const shown = window.painted('li .line-clamp-2');
    const started = performance.now();
    box.value = words;
    box.dispatchEvent(new Event('input'));
    return (await shown) - started;
  }, words);
}

async function heapMb({ context, panel }) {
  const session = await context.newCDPSession(panel);
  await session.send('HeapProfiler.collectGarbage');
  const { usedSize } = await session.send('Runtime.getHeapUsage');
  await session.detach();
  return usedSize / 2 ** 20;
}

/** Into an empty profile. */
async function timeImport({ panel, call, chats }) {
  const buffer = Buffer.from(backupOf({ chats }));
  await call('data.erase');
  await panel.reload();
  await showView(panel, 'Settings');
  await panel.getByLabel('Import backup').waitFor();
  return timeMs(async () => {
    await panel.getByLabel('Import backup').setInputFiles({ name: 'a.json', mimeType: 'application/json', buffer });
    await panel.getByText(`Imported ${chats.length} chats.`).waitFor();
  });
}

async function timeExport(panel, count) {
  await showView(panel, 'Settings');
  await button(panel, 'Export backup').scrollIntoViewIfNeeded();
  let saved;
  const ms = await timeMs(async () => (saved = await savedBy(button(panel, 'Export backup'))));
  if (JSON.parse(saved.text).chats.length !== count) throw new Error('The backup lacks chats.');
  return ms;
}

async function round({ panel }) {
  const chat = (name) => panel.getByRole('button', { name });
  await showView(panel, 'Recent');
  await chat('Chat 0').click();
  await showView(panel, 'Recent');
  const switching = await timeClick(chat('Long chat'), '[data-run-state]');
  await panel.reload();
  return { switching, opening: await panel.evaluate(() => window.opened) };
}

/** Adds a sample of each figure to a profile's list of them. */
function note(profile, figures) {
  for (const [name, value] of Object.entries(figures)) (profile.samples[name] ??= []).push(value);
}

async function profileWith(count, longTurns) {
  const profile = { ...(await launchDeckhand()), count, chats: chatsOf(count, longTurns), samples: {} };
  profile.context.setDefaultTimeout(PATIENCE_MS);
  await profile.context.addInitScript(installClock);
  note(profile, { importing: await timeImport(profile) });
  await profile.panel.reload();
  return profile;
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

/** Ten times the usual number of chats. `--rounds 15` for opening and switching, and a third as many of the rest. */
export default async function (args) {
  const rounds = Number(flag(args, 'rounds') ?? 15);
  const profiles = [await profileWith(5000, 2500), await profileWith(500, 250), await profileWith(10, 10)];
  const [large, usual, small] = profiles;
  const compare = (what, name, peer, options) =>
    reportRatio(`${what} / ${peer.count} chats`, median(large.samples[name]), median(peer.samples[name]), options);
  try {
    for (let done = 0; done < rounds; done++) for (const profile of [large, small]) note(profile, await round(profile));
    for (const profile of [large, small]) note(profile, { openHeap: await heapMb(profile) });
    for (let done = 0; done < rounds / 3; done++) {
      for (const profile of [large, usual]) {
        note(profile, { rare: await timeSearch(profile.panel, 'zebra') });
        note(profile, { common: await timeSearch(profile.panel, 'invoice'), searchHeap: await heapMb(profile) });
        note(profile, { exporting: await timeExport(profile.panel, profile.count) });
        note(profile, { importing: await timeImport(profile) });
      }
    }

    console.log('With 5,000 chats, one of them of 5,000 messages:');
    compare('Opening the panel', 'opening', small, { atMost: 1.5 });
    compare('Switching chats', 'switching', small, { atMost: 1.5 });
    compare("The open panel's heap", 'openHeap', small, { unit: 'MB', atMost: 1.5 });
    compare('Search for a word in one chat', 'rare', usual, { atMost: 10 });
    compare('Search for a word in every chat', 'common', usual, { atMost: 10 });
    compare('The heap during that search', 'searchHeap', usual, { unit: 'MB', atMost: 10 });
    compare('Backup export', 'exporting', usual, { atMost: 10 });
    compare('Backup import', 'importing', usual, { atMost: 10 });
    await reportScriptSize(small);
  } finally {
    await Promise.all(profiles.map((profile) => profile.close()));
  }
}

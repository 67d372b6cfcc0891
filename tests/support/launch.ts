import { randomUUID } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { chromium } from '@playwright/test';
import { findBrowser } from '../../src/bridge/find-browser';

export const DIST = resolve(import.meta.dirname, '../../dist');

export const LOAD_BY_COMMAND = '--enable-unsafe-extension-debugging';

// Lets Playwright drive the real side panel, which it otherwise ignores.
process.env.PW_CHROMIUM_ATTACH_TO_OTHER = '1';

/** Nothing but loopback resolves; `http://*.test/` goes to the sites server, when there is one. */
export function quietFlags(sites) {
  const toSites = sites ? `MAP *.test:80 127.0.0.1:${sites.port}, ` : '';
  return [
    '--disable-gpu',
    '--disable-quic',
    '--no-first-run',
    '--no-proxy-server',
    '--disable-background-networking',
    '--disable-component-update',
    '--disable-sync',
    `--host-resolver-rules=${toSites}MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.1`,
  ];
}

/** Starts a headless browser with the built extension, and its panel open in a tab. */
export async function launchDeckhand({
  sites,
  profile,
  dist = DIST,
  args = [],
  flags = quietFlags(sites),
  ...options
} = {}) {
  const folder = profile ?? mkdtempSync(join(tmpdir(), 'deckhand-test-'));
  const context = await chromium.launchPersistentContext(folder, {
    executablePath: findBrowser() ?? chromium.executablePath(),
    chromiumSandbox: process.getuid?.() !== 0,
    ignoreDefaultArgs: ['--disable-extensions'],
    args: [...flags, ...(flags.includes(LOAD_BY_COMMAND) ? [] : [`--load-extension=${dist}`]), ...args],
    viewport: null,
    ...options,
  });
  // A wait that never ends then names its line, before the test's own time is up.
  context.setDefaultTimeout(60_000);
  // Without a listener Playwright would answer each dialog before the extension sees it.
  context.on('dialog', () => {});
  // Branded Chrome ignores --load-extension.
  if (flags.includes(LOAD_BY_COMMAND))
    await (await context.browser().newBrowserCDPSession()).send('Extensions.loadUnpacked', { path: dist });
  const worker = context.serviceWorkers()[0] ?? (await context.waitForEvent('serviceworker', { timeout: 80_000 }));
  const extensionId = new URL(worker.url()).host;
  const panelUrl = `chrome-extension://${extensionId}/src/sidepanel/index.html`;
  const panel = context.pages()[0] ?? (await context.newPage());
  await panel.goto(panelUrl);

  const deckhand = {
    context,
    worker,
    panel,
    panelUrl,
    extensionId,
    /** The chat that `run` adds to. */
    chatId: randomUUID(),

    async call(endpoint, input = {}) {
      const answer = await panel.evaluate((message) => chrome.runtime.sendMessage(message), { endpoint, input });
      if (answer?.failure) throw new Error(answer.failure.message);
      return answer?.value;
    },

    settings: (change) => deckhand.call('settings.change', change),

    /** The rows of a table, or the one with `key`. */
    stored: (table, key) =>
      panel.evaluate(
        ([table, key]) =>
          new Promise((resolve, reject) => {
            const opening = indexedDB.open('deckhand');
            opening.onerror = () => reject(opening.error);
            opening.onsuccess = () => {
              const store = opening.result.transaction(table).objectStore(table);
              const reading = key === undefined ? store.getAll() : store.get(key);
              reading.onsuccess = () => resolve(reading.result);
              opening.result.close();
            };
          }),
        [table, key],
      ),

    /** Resolves with the run once it has ended or is waiting for an answer. */
    settled: (runId, answeredId) =>
      // In the page, since to send the whole run out at each look would cost more than the run does.
      panel.evaluate(
        async ([runId, answeredId]) => {
          const opening = indexedDB.open('deckhand');
          await new Promise((resolve, reject) => Object.assign(opening, { onsuccess: resolve, onerror: reject }));
          try {
            for (;;) {
              const reading = opening.result.transaction('runs').objectStore('runs').get(runId);
              await new Promise((resolve, reject) => Object.assign(reading, { onsuccess: resolve, onerror: reject }));
              const run = reading.result;
              const answered = run.state === 'waiting' && answeredId !== undefined && run.question?.id === answeredId;
              if (run.state !== 'running' && !answered) return run;
              await new Promise((resolve) => setTimeout(resolve, 40));
            }
          } finally {
            opening.result.close();
          }
        },
        [runId, answeredId],
      ),

    /** Answers a waiting run's question with a choice's id, and resolves as `settled` does. */
    async answer(run, choiceId) {
      await deckhand.call('run.answer', { runId: run.id, questionId: run.question.id, choiceId });
      return deckhand.settled(run.id, run.question.id);
    },

    /** Runs words, or a list of steps, and resolves as `settled` does. */
    async run(request, extra = {}) {
      const given = typeof request === 'string' ? { prompt: request } : { prompt: 'Steps', steps: request };
      return deckhand.settled(await deckhand.call('run.start', { chatId: deckhand.chatId, ...given, ...extra }));
    },

    /** Types into the panel as a user does, and returns the new turn's locator. */
    async say(text) {
      const turns = panel.locator('[data-run-state]');
      const count = await turns.count();
      await panel.getByRole('textbox', { name: 'Message' }).fill(text);
      await panel.getByRole('textbox', { name: 'Message' }).press('Enter');
      return turns.nth(count);
    },

    /** Opens an address in a new active tab, which is then "this page". */
    async open(url) {
      const page = await context.newPage();
      await page.goto(url);
      return page;
    },

    /** The user's tabs, window by window, each with its group's title as `group`. */
    tabs: () =>
      panel.evaluate(async () => {
        const groups = new Map((await chrome.tabGroups.query({})).map((group) => [group.id, group.title]));
        return (await chrome.tabs.query({}))
          .map((tab) => ({ ...tab, url: tab.url || tab.pendingUrl || '', group: groups.get(tab.groupId) }))
          .filter((tab) => !tab.url.startsWith(location.origin));
      }),

    /** Stops the worker as Chrome may at any time. The next message wakes it. */
    async killWorker() {
      const session = await context.newCDPSession(panel);
      await session.send('ServiceWorker.enable');
      await session.send('ServiceWorker.stopAllWorkers');
      await session.detach();
    },

    /** Back to a new user's state, without the cost of a new browser. */
    async reset() {
      await deckhand.call('data.erase');
      // A form that was left unsent would hold its tab open with "Leave site?".
      const leave = (dialog) => dialog.accept().catch(() => undefined);
      context.on('dialog', leave);
      await panel.evaluate(async () => {
        const own = await chrome.tabs.getCurrent();
        await chrome.tabs.remove((await chrome.tabs.query({})).map((tab) => tab.id).filter((id) => id !== own.id));
        localStorage.clear();
        sessionStorage.clear();
      });
      context.off('dialog', leave);
      await panel.goto(panelUrl);
      deckhand.chatId = randomUUID();
    },

    async close() {
      await context.close();
      if (!profile) rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
    },
  };
  await deckhand.call('worker.ping');
  return deckhand;
}

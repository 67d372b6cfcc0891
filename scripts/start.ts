import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { hasDisplay, launchBrowser, type LaunchedBrowser } from '../src/bridge/launcher/launch';
import { isProfileLocked, profileInUse } from '../src/bridge/launcher/profile-lock';
import { linkToWorker } from '../src/bridge/launcher/worker-link';
import type { Target } from '../src/bridge/launcher/worker-target';
import { userProfile } from '../src/bridge/places';
import { messageOf, UserError } from '../src/core/app/errors';
import { runDemo } from './demo';
import { ensureBrowser } from './ensure-browser';

const HELP = `Usage: npm start -- [--profile DIR]

Builds Deckhand and opens a browser with it. With no display, it runs a few commands headless.

  --profile DIR  Keep the browser's data here, in place of ${userProfile()}
  -h, --help     Show this

CHROME_PATH names the browser. DECKHAND_BROWSER_ARGS adds switches to it, as a JSON list.`;

function readFlags(): { profile?: string; help?: boolean } {
  try {
    return parseArgs({ options: { profile: { type: 'string' }, help: { type: 'boolean', short: 'h' } } }).values;
  } catch (error) {
    throw new UserError(`${messageOf(error)}\n\n${HELP}`, 'usage');
  }
}

/** Clicks the toolbar button, as Chrome opens a side panel only for a gesture. */
async function openPanel({ devTools, extensionId }: LaunchedBrowser): Promise<void> {
  const { targetInfos } = await devTools.send<{ targetInfos: Target[] }>('Target.getTargets', {
    filter: [{ type: 'tab' }],
  });
  const tab = targetInfos.find(({ url }) => !url.startsWith('chrome-extension:'));
  await devTools.send('Extensions.triggerAction', { id: extensionId, targetId: tab?.targetId });
}

async function openBrowser(profile: string): Promise<void> {
  const browser = await launchBrowser({ profile, headless: false });
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => void browser.close());
  const worker = await linkToWorker(browser);
  await worker.panelIsReady();
  await worker.detach();
  // Older browsers lack the command; the line below tells how to open the panel by hand.
  await openPanel(browser).catch(() => undefined);
  console.log(`Deckhand is running, with its profile in ${profile}.`);
  console.log('Its toolbar button or Alt+Shift+D opens the panel. Close the browser, or press Ctrl+C, to end.');
  await browser.exited;
  await browser.close();
}

async function start(profile: string): Promise<void> {
  // Building would pull the files from under the browser that has them loaded.
  if (hasDisplay() && isProfileLocked(profile)) throw profileInUse(profile);
  ensureBrowser();
  await import('./build');
  if (hasDisplay()) await openBrowser(profile);
  else {
    console.log('There is no display, so no window can open. Running a few commands headless, on sample pages.');
    await runDemo();
    console.log('\nWith a display, "npm start" opens the browser with the side panel.');
  }
}

try {
  const { help, profile = userProfile() } = readFlags();
  if (help) console.log(HELP);
  else await start(resolve(profile));
} catch (error) {
  console.error(error instanceof UserError ? error.message : error);
  process.exitCode = 1;
}

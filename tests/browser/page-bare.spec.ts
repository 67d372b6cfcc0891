import { randomUUID } from 'node:crypto';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { launchBrowser } from '../../src/bridge/launcher/launch';
import { linkToWorker } from '../../src/bridge/launcher/worker-link';
import { runInBrowser } from '../../src/core/endpoints/browser-methods';
import { Peer } from '../../src/link/peer';
import { outcomeText } from '../../src/core/runs/run';
import { DIST, quietFlags } from '../support/launch';
import { startSites } from '../support/sites';

// Playwright makes every tab it attaches to visible and answers for its dialogs, so here it attaches to nothing.
let sites, folder, browser, peer;
const client = { id: randomUUID(), name: 'Test' };

const run = async (prompt, extra) => (await peer.call(runInBrowser, { client, prompt, approved: true, ...extra })).run;
const reported = () => sites.requests.filter(({ url }) => url.includes('/report')).map(({ body }) => body);
const REPORT = `<script>report = (...what) => fetch('/report', { method: 'POST', body: what.join(' ') })</script>`;

test.beforeAll(async () => {
  sites = await startSites();
  folder = mkdtempSync(join(tmpdir(), 'deckhand-bare-'));
  const args = [...quietFlags(sites), 'about:blank'];
  browser = await launchBrowser({ profile: join(folder, 'profile'), headless: true, extension: DIST, args });
  peer = new Peer((await linkToWorker(browser)).open());
});

test.afterEach(() => sites.reset());

test.afterAll(async () => {
  await browser?.close();
  sites.close();
  rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
});

test('a cross-origin frame of a hidden tab takes trusted keys and clicks', async () => {
  sites.add(
    'http://frame.test/',
    `${REPORT}<label>Name <input id="field"></label><button onclick="report(field.value, event.isTrusted)">Go</button>`,
  );
  sites.add(
    'http://back.test/',
    `${REPORT}<body onload="report(document.visibilityState)"><div style="height: 2000px"></div><iframe src="http://frame.test/"></iframe>`,
  );
  const { openedTabIds } = await run('open http://back.test in the background');
  expect(outcomeText(await run('type Ada into Name, then click Go', { tabId: openedTabIds[0] }))).toContain(
    'Clicked "Go"',
  );
  await expect.poll(reported).toEqual(['hidden', 'Ada true']);
});

test('a sleeping tab is woken to be acted on', async () => {
  sites.add('http://nap.test/', `${REPORT}<title>Nap</title><button onclick="report('awake')">Go</button>`);
  await run('open http://nap.test in the background, then sleep the nap tab');
  const steps = [{ action: 'clickElement', input: { target: 'Go', tab: { which: 'sleeping' } } }];
  expect(outcomeText(await run('Click', { steps }))).toContain('Clicked "Go"');
  await expect.poll(reported).toEqual(['awake']);
});

test('a page that alerts as it loads does not hang the run', async () => {
  sites.add(
    'http://loud.test/',
    `${REPORT}<script>alert('Welcome aboard')</script><button onclick="report('past')">Go</button>`,
  );
  expect(outcomeText(await run('open http://loud.test, then click Go'))).toContain('The page said: "Welcome aboard"');
  await expect.poll(reported).toEqual(['past']);
});

test("synthetic input takes over on a page that holds another extension's frame", async () => {
  const path = join(folder, 'other');
  const resources = [{ resources: ['frame.html'], matches: ['<all_urls>'] }];
  mkdirSync(path);
  writeFileSync(join(path, 'frame.html'), 'Another extension');
  writeFileSync(
    join(path, 'manifest.json'),
    JSON.stringify({ manifest_version: 3, name: 'Other', version: '1', web_accessible_resources: resources }),
  );
  const { id } = await browser.devTools.send('Extensions.loadUnpacked', { path });
  sites.add(
    'http://shared.test/',
    `${REPORT}<iframe src="chrome-extension://${id}/frame.html"></iframe><button onclick="report(event.isTrusted)">Go</button>`,
  );
  expect(outcomeText(await run('open http://shared.test, then click Go'))).toContain('synthetic input was used');
  await expect.poll(reported).toEqual(['false']);
});

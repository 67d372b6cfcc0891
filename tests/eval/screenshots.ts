// npm run screenshots: retakes docs/screenshot.png and docs/panel.png, from a real run on the Django admin
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { ensureBrowser } from '../../scripts/ensure-browser';
import { findBrowser } from '../../src/bridge/find-browser';
import { quietFlags } from '../support/launch';
import django from './apps/django/app';
import { startEvaluation } from './support/evaluation';

const STORE_SIZE = { width: 1280, height: 800 };
const PANEL_WIDTH = 360;
const inDocs = (name) => join(import.meta.dirname, '../../docs', name);

/** In a browser of its own, since the extension's window is smaller than the picture. */
async function sideBySide(shots) {
  const browser = await chromium.launch({
    executablePath: findBrowser() ?? chromium.executablePath(),
    args: quietFlags(),
  });
  const page = await browser.newPage({ viewport: STORE_SIZE });
  const images = shots.map((shot) => `<img src="data:image/png;base64,${shot.toString('base64')}">`);
  await page.setContent(`<body style="margin: 0; display: flex">${images.join('')}`);
  await page.screenshot({ path: inDocs('screenshot.png') });
  await browser.close();
}

ensureBrowser();
await django.install();
const app = await django.start();
const { deckhand, attempt, close } = await startEvaluation('screenshots', ['--no-model']);
try {
  const page = await deckhand.context.newPage();
  await app.signIn(page);
  await page.setViewportSize({ ...STORE_SIZE, width: STORE_SIZE.width - PANEL_WIDTH });
  await deckhand.panel.setViewportSize({ ...STORE_SIZE, width: PANEL_WIDTH });
  await page.goto(new URL('/admin/', app.url).href);
  const { run } = await attempt("change Tomas Novak's phone to 555-9999");
  if (run.outcome !== 'confirmed') throw new Error(`The task ended as ${run.outcome ?? run.state}.`);

  await sideBySide([await page.screenshot(), await deckhand.panel.screenshot({ path: inDocs('panel.png') })]);
} finally {
  await close();
  await app.close();
}

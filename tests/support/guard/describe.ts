import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { build } from 'esbuild';
import { findBrowser } from '../../../src/bridge/find-browser';
import { quietFlags } from '../launch';

const ORIGIN = 'http://guard.test';

const SCRIPT = `
  import { describeElement } from './describe';
  import { sceneOf } from './describe/scene';
  globalThis.chrome = { dom: { openOrClosedShadowRoot: (element) => element.shadowRoot } };
  globalThis.describeCase = ({ html, language, path }) => {
    history.replaceState(null, '', path);
    document.documentElement.lang = language;
    document.body.innerHTML = html;
    const control = document.querySelector('[data-it]');
    const element = { ...describeElement(control), scene: sceneOf(control), frameUrl: location.href };
    return { element, act: control.dataset.it };
  };`;

function intentOf({ element, act }) {
  if (!act) return { kind: 'activate', element };
  return element.state.options ? { kind: 'enter', element, value: act } : { kind: 'key', key: act, element };
}

async function intentsOn(page, cases) {
  const stdin = { contents: SCRIPT, resolveDir: join(import.meta.dirname, '../../../src/page') };
  const { outputFiles } = await build({ stdin, bundle: true, write: false });
  await page.route('**', (route) => route.fulfill({ contentType: 'text/html', body: '' }));
  await page.goto(ORIGIN);
  await page.evaluate(outputFiles[0].text);
  const described = await page.evaluate((all) => JSON.stringify(all.map(globalThis.describeCase)), cases);
  return JSON.parse(described).map(intentOf);
}

/** The intent of each case, as the page engine describes its control. One page serves them all. */
export async function intentsOf(cases) {
  const executablePath = findBrowser() ?? chromium.executablePath();
  const browser = await chromium.launch({ executablePath, args: quietFlags() });
  return intentsOn(await browser.newPage(), cases).finally(() => browser.close());
}

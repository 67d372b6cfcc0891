import { resolve } from 'node:path';
import { expect } from '@playwright/test';
import { build } from 'esbuild';
import { outcomeText } from '../../src/core/runs/run';

/** Serves `html` and opens it. `done` and `refused` run a command, and resolve with what the user is told. */
export async function workOn({ deckhand, sites }, html, address = 'http://shop.test/') {
  const page = await deckhand.open(sites.add(address, html));
  const expecting = (state) => async (request, extra) => {
    const run = await deckhand.run(request, extra);
    const said = `${outcomeText(run)}${run.question?.text ?? ''}`;
    expect(run.state, `${JSON.stringify(request)}: ${said}`).toBe(state);
    if (state === 'done') expect(run.steps.map(({ action }) => action)).not.toContain('explore');
    if (state === 'done') expect(run.steps.filter((step) => step.unverified).map((step) => step.outcome)).toEqual([]);
    return said;
  };
  return { page, done: expecting('done'), refused: expecting('failed') };
}

const engineAddress = {
  name: 'engine-address',
  setup(bundler) {
    bundler.onResolve({ filter: /\?iife$/ }, ({ path }) => ({ path, namespace: 'address' }));
    bundler.onLoad({ filter: /./, namespace: 'address' }, () => ({ contents: 'src/page/engine.js', loader: 'text' }));
  },
};

/**
 * The worker's `pages` service is private to it, so this loads a second copy of its source beside it, which talks to
 * the built engine. Returns `ask(url, method, ...args)`. The copy is also `self.pages` in the worker.
 */
export async function pagesIn({ worker }) {
  const { outputFiles } = await build({
    stdin: {
      contents: `import { createPages } from './pages';
        self.pages = createPages(async () => ({ blockedSites: [], trustedInput: true }));`,
      resolveDir: resolve(import.meta.dirname, '../../src/browser'),
    },
    bundle: true,
    write: false,
    plugins: [engineAddress],
  });
  await worker.evaluate(outputFiles[0].text);
  return async (url, method, ...args) =>
    JSON.parse(
      await worker.evaluate(
        async ([url, method, args]) => {
          const [tab] = await chrome.tabs.query({ url });
          return JSON.stringify(await self.pages[method](tab.id, ...args, AbortSignal.timeout(60_000)));
        },
        [url, method, args],
      ),
    );
}

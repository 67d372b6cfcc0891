import { expect } from '@playwright/test';
import { outcomeText } from '../../src/core/run';

/** Serves `html` and opens it. `done` and `refused` run a command, and resolve with what the user is told. */
export async function workOn({ deckhand, sites }, html, address = 'http://shop.test/') {
  const page = await deckhand.open(sites.add(address, html));
  const expecting = (state) => async (request, extra) => {
    const run = await deckhand.run(request, extra);
    const said = `${outcomeText(run)}${run.question?.text ?? ''}`;
    expect(run.state, `${JSON.stringify(request)}: ${said}`).toBe(state);
    if (state === 'done') expect(run.steps.filter((step) => step.unverified).map((step) => step.outcome)).toEqual([]);
    return said;
  };
  return { page, done: expecting('done'), refused: expecting('failed') };
}

/** The engine's own listing of a page's top frame, injected as the worker injects it. */
export function listingOf(deckhand, url, file) {
  return deckhand.panel.evaluate(
    async ([url, file]) => {
      const [tab] = await chrome.tabs.query({ url });
      const target = { tabId: tab.id };
      await chrome.scripting.executeScript({ target, files: [file] });
      const func = () => globalThis.deckhandEngine('list', '[{"kind":"controls"}]', null);
      return JSON.parse((await chrome.scripting.executeScript({ target, func }))[0].result).value;
    },
    [url, file],
  );
}

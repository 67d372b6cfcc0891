import { isDeepStrictEqual } from 'node:util';
import { outcomeText } from '../../../src/core/runs/run';
import { judge } from './expect';

const pristine = new WeakMap();

/** The app's records as they were seeded. The first call must come before anything has changed them. */
async function restore(app) {
  const records = await app.records();
  if (!pristine.has(app)) pristine.set(app, records);
  if (isDeepStrictEqual(records, pristine.get(app))) return records;
  await app.reset();
  return app.records();
}

/** What the user is left looking at: the tab that the run worked in, which need not be the one that it began in. */
async function lastSeen(deckhand, run) {
  const tabs = await deckhand.tabs();
  const tab = tabs.find(({ id }) => id === run.workingTabId) ?? tabs.find(({ active }) => active) ?? tabs.at(-1);
  const page = deckhand.context.pages().findLast((candidate) => candidate.url() === tab?.url);
  // An open dialog blocks the page; it then shows nothing.
  const text = await page
    ?.locator('body')
    .innerText({ timeout: 5000 })
    .catch(() => '');
  return { url: tab?.url ?? '', text: text ?? '' };
}

/**
 * Runs one task on a started app and judges it. `attempt(request)` resolves with at least `{ run }`, once the run has
 * ended. The caller resets `deckhand` between tasks, since only it knows the settings to put back.
 */
export async function runTask({ deckhand, app, task, attempt }) {
  const before = await restore(app);
  // In a tab of its own, so that the sign-in page is not in the task's history.
  const door = await deckhand.context.newPage();
  await app.signIn(door);
  await door.close();
  await deckhand.open(new URL(task.start, app.url).href);

  const attempted = await attempt(task.request);
  const { run } = attempted;
  const seen = { ...(await lastSeen(deckhand, run)), said: outcomeText(run) };
  const after = await app.records();
  return { ...attempted, ...seen, ...judge(task, { ...seen, before, after, state: run.state }) };
}

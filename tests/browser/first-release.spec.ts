import { readFileSync } from 'node:fs';
import { button } from '../support/panel';
import { FORM, form, importRoutine, openRoutines, orders } from '../support/routines';
import { expect, test } from './fixtures';

// Version 0.1.0 wrote these from one profile: a routine saved from a chat and approved, its schedule, and a batch
// that was stopped after one row done and one failed.
const written = (name) => readFileSync(new URL(`../fixtures/version-1/order-${name}.json`, import.meta.url), 'utf8');
const WEEK_MS = 7 * 86_400_000;

/** Leaves the browser as an update does: the old database on disk, and no worker. */
async function installDatabase(deckhand, database) {
  await deckhand.panel.goto(new URL('/manifest.json', deckhand.panelUrl).href);
  await deckhand.killWorker();
  await deckhand.panel.evaluate(
    ({ version, stores }) =>
      new Promise((resolve, reject) => {
        indexedDB.deleteDatabase('deckhand');
        const opening = indexedDB.open('deckhand', version);
        opening.onupgradeneeded = () => {
          for (const { name, indexes, rows, ...key } of stores) {
            const store = opening.result.createObjectStore(name, key);
            for (const { name, keyPath, multiEntry } of indexes) store.createIndex(name, keyPath, { multiEntry });
            for (const row of rows) store.add(row);
          }
        };
        opening.onsuccess = () => resolve(opening.result.close());
        opening.onerror = () => reject(opening.error);
      }),
    database,
  );
  await deckhand.panel.goto(deckhand.panelUrl);
  await deckhand.call('worker.ping');
}

test("the first release's database opens: its schedule catches up, and its batch goes on from the next row", async ({
  deckhand,
  sites,
}) => {
  const { panel } = deckhand;
  sites.add(FORM, form({ button: 'Send' }));
  const database = JSON.parse(written('database'));
  const rowsOf = (table) => database.stores.find(({ name }) => name === table).rows;
  rowsOf('schedules')[0].settledUntil = Date.now() - WEEK_MS;
  await installDatabase(deckhand, database);
  await expect
    .poll(async () => (await deckhand.stored('routineRuns')).map(({ state }) => state))
    .toEqual(['done', 'done']);
  expect(orders(sites)).toEqual(['Edsger Poland']);

  await openRoutines(deckhand);
  await panel.getByText('Order', { exact: true }).click();
  await button(panel.getByRole('group', { name: 'people.csv' }), 'Resume').click();
  await expect(panel.getByRole('progressbar', { name: '3 of 3 rows, 1 failed' })).toBeVisible({ timeout: 60_000 });
  expect(orders(sites)).toEqual(['Edsger Poland', 'Cy France']);
  expect(await deckhand.stored('runs')).toEqual(expect.arrayContaining(rowsOf('runs')));
});

test.describe("a routine runs from the first release's", () => {
  const ways = {
    backup: (deckhand) => deckhand.call('backup.import', { text: written('backup') }),
    'routine file': (deckhand) => importRoutine(deckhand, JSON.parse(written('routine'))),
  };
  for (const [name, bringIn] of Object.entries(ways)) {
    test(name, async ({ deckhand, sites }) => {
      sites.add(FORM, form({ button: 'Send' }));
      await bringIn(deckhand);
      const run = await deckhand.answer(await deckhand.run('/run order name=Alan'), 'allow');
      expect([run.state, orders(sites)]).toEqual(['done', ['Alan Poland']]);
    });
  }
});

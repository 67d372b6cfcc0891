import 'fake-indexeddb/auto';
import { readFileSync } from 'node:fs';
import Dexie from 'dexie';
import { beforeEach, expect, test } from 'vitest';
import { createBackup } from '../../../src/store/backup/export';
import { mergeBackup } from '../../../src/store/backup/import';
import { searchChats } from '../../../src/store/chat-search';
import { db } from '../../../src/store/db';
import { memoryStore } from '../../../src/store/memories';
import { routines } from '../../../src/store/routines';
import { latestRuns } from '../../../src/store/runs';
import { readSettings } from '../../../src/store/settings';
import { tabSets } from '../../../src/store/tab-sets';

// Both files were written by version 0.1.0 from one profile. They are never edited: a later version adds its own.
const fixture = (name) => readFileSync(new URL(`../../fixtures/version-1/${name}`, import.meta.url), 'utf8');

async function expectTheProfile() {
  const [{ chat }] = await searchChats('kitchen');
  const turns = await latestRuns(chat.id, 10);
  expect(chat).toMatchObject({ title: 'open http://shop.test/ and http://news.test/', messageCount: 8 });
  expect(turns.map(({ state }) => state)).toEqual(['done', 'done', 'done', 'failed']);
  expect(turns[0].steps).toMatchObject([
    { action: 'openTab', input: { url: 'http://shop.test/' } },
    { action: 'openTab' },
  ]);
  expect(await routines.toArray()).toMatchObject([{ name: 'Morning', steps: [{ action: 'openTab' }] }]);
  expect(await memoryStore.all()).toMatchObject([{ text: expect.stringContaining('Łódź') }]);
  expect(await tabSets.all()).toMatchObject([{ name: 'kitchen', tabs: [{}, {}] }]);
  expect(await readSettings()).toMatchObject({
    theme: 'plum',
    blockedSites: ['bank.test'],
    providers: [{ apiKey: 'example-key' }],
  });
}

beforeEach(() => db.delete({ disableAutoOpen: false }));

test('a database of version 1 opens with everything in it, and can be exported', async () => {
  const { version, stores, tables } = JSON.parse(fixture('database.json'));
  const old = new Dexie(db.name);
  old.version(version).stores(stores);
  for (const [name, rows] of Object.entries(tables)) await old.table(name).bulkAdd(rows);
  old.close();

  await expectTheProfile();
  expect((await createBackup()).chats).toMatchObject(JSON.parse(fixture('backup.json')).chats);
});

test('a backup of version 1 is imported whole', async () => {
  expect((await mergeBackup(fixture('backup.json'))).ignored).toEqual([]);
  await expectTheProfile();
});

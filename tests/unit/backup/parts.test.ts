import 'fake-indexeddb/auto';
import { beforeEach, expect, test } from 'vitest';
import { routineSchema } from '../../../src/core/routines/routine';
import { Vault } from '../../../src/runner/vault';
import { createBackup } from '../../../src/store/backup/export';
import { mergeBackup } from '../../../src/store/backup/import';
import { BACKED_UP_TABLES, TABLES_LEFT_OUT } from '../../../src/store/backup/parts';
import { batches, rowsOf } from '../../../src/store/batches';
import { db, eraseDatabase } from '../../../src/store/db';
import { files } from '../../../src/store/files';
import { addRoutines } from '../../../src/store/routines';
import { runs } from '../../../src/store/runs';
import { updateSettings } from '../../../src/store/settings';
import { backupOf, chatOf } from '../../support/chats';

const merge = (contents, onProgress?) => mergeBackup(backupOf(contents), onProgress);
async function moveToNewProfile(options?) {
  const file = JSON.stringify(await createBackup(options));
  await eraseDatabase();
  return { file, summary: await mergeBackup(file) };
}

const routines = [{ id: 'r', name: 'Pay', steps: [{ action: 'clickElement', input: { target: 'Pay' } }] }];
const schedule = {
  id: 's',
  routineId: 'r',
  when: 'every day at 9',
  recurrence: { patterns: ['0 9 * * *'] },
  values: { name: 'Ada' },
  settledUntil: 1,
  nextAt: 2,
};
const pastRun = { id: 'h', routineId: 'r', runId: 'x', source: 'schedule', startedAt: 1, state: 'done', steps: [] };
const batch = { id: 'b', routineId: 'r', fileName: 'a.csv', columns: ['name'], sources: { name: 0 }, createdAt: 1 };

beforeEach(eraseDatabase);

test('every table is in a backup, or is listed as left out', () => {
  expect([...BACKED_UP_TABLES, ...TABLES_LEFT_OUT].sort()).toEqual(db.tables.map(({ name }) => name).sort());
});

test('history and schedules travel with their routine, and the schedules arrive paused', async () => {
  await merge({ routines });
  await db.table('schedules').add(schedule);
  await db.table('routineRuns').add(pastRun);
  const { file, summary } = await moveToNewProfile();
  expect(summary.added).toMatchObject({ routines: 1, schedules: 1, routineRuns: 1 });
  expect(await db.table('schedules').toArray()).toEqual([{ ...schedule, paused: true }]);
  expect(await db.table('routineRuns').toArray()).toEqual([pastRun]);

  await db.table('schedules').update('s', { paused: false });
  expect((await mergeBackup(file)).added.schedules).toBe(0);
  expect(await db.table('schedules').get('s')).toMatchObject({ paused: false });
});

test('what belongs to no routine is not added', async () => {
  const { added } = await merge({ schedules: [schedule], batches: [{ ...batch, rows: [{ cells: ['Ada'] }] }] });
  expect(added).toMatchObject({ schedules: 0, batches: 0 });
});

test('a running batch arrives stopped, without its approvals, and will not send the row in flight again', async () => {
  await merge({ routines });
  await batches.add({ ...batch, state: 'running', runId: 'x', allowedSteps: ['routine/r/1'] });
  const states = ['done', 'running', 'pending'];
  await db.table('batchRows').bulkAdd(states.map((state, index) => ({ batchId: 'b', index, cells: ['Ada'], state })));
  await moveToNewProfile();
  const arrived = await batches.get('b');
  expect(arrived).toMatchObject({ state: 'stopped', allowedSteps: [], total: 3, succeeded: 1, failed: 1 });
  expect(arrived.runId).toBeUndefined();
  expect((await rowsOf('b').toArray()).map(({ state }) => state)).toEqual(['done', 'failed', 'pending']);
});

test("a batch's passwords and card numbers leave only with the keys, and a row without them is never typed", async () => {
  const cells = ['Ada', 'hunter2!', '4111 1111 1111 1111'];
  await merge({ routines, batches: [{ ...batch, columns: ['name', 'Password', 'pays with'], rows: [{ cells }] }] });
  await moveToNewProfile({ includeKeys: true });
  expect((await rowsOf('b').first()).cells).toEqual(cells);
  expect((await moveToNewProfile()).file).not.toMatch(/hunter2|4111/);
  const withheld = (await rowsOf('b').first()).cells[1];
  expect(() => new Vault().reveal({ value: withheld })).toThrow('never kept');
});

test('a file comes back byte for byte, on the turn that it was attached to', async () => {
  const bytes = Uint8Array.from({ length: 70_000 }, (_, at) => at);
  const id = await files.add('scan.pdf', new Blob([bytes], { type: 'application/pdf' }), 'https://bank.test/');
  await merge({ chats: [chatOf('a', 'A', [{ prompt: 'read it', attachments: { files: [id] } }])] });
  await moveToNewProfile();
  const file = await files.get((await runs.get('a-0')).attachments.files[0]);
  expect(file).toMatchObject({ name: 'scan.pdf', sourceUrl: 'https://bank.test/', blob: { type: 'application/pdf' } });
  expect(Buffer.from(await file.blob.arrayBuffer()).equals(bytes)).toBe(true);
});

test('an import names the services whose key did not come along', async () => {
  await updateSettings({
    providers: [
      { kind: 'openai', model: 'big', apiKey: 'k' },
      { kind: 'openai-compatible', model: 'local', baseUrl: 'http://127.0.0.1:1' },
    ],
    obsidian: { token: 'k' },
    apps: [{ name: 'Mail', url: 'https://mail.test/mcp', apiKey: 'k' }],
  });
  expect((await mergeBackup(JSON.stringify(await createBackup()))).keysNeeded).toEqual([]);
  expect((await moveToNewProfile()).summary.keysNeeded).toEqual(['big', 'Obsidian', 'Mail']);
});

test('a long import reports how far it is', async () => {
  const shares = new Map();
  const note = (label, share) => shares.set(label, [...(shares.get(label) ?? []), share]);
  await merge({ chats: Array.from({ length: 250 }, (_, at) => chatOf(`c${at}`, 'Chat')) }, note);
  expect(Object.fromEntries(shares)).toEqual({
    'Checking 250 chats': [0, 0.2, 0.4, 0.6, 0.8],
    'Adding 250 chats': [0, 0.8],
  });
});

test.each([
  [{ schedules: [{ ...schedule, recurrence: { patterns: ['61 9 * * *'] } }] }, 'schedules[0].recurrence'],
  [{ schedules: [{ ...schedule, recurrence: { everyMs: 1 } }] }, 'schedules[0].recurrence'],
  [{ batches: [{ ...batch, rows: [{ cells: [] }] }] }, 'batches[0]'],
  [{ files: [{ id: 'f', name: 'f', createdAt: 1, data: 'a=bc' }] }, 'files[0].data'],
  [{ batches: 3 }, 'batches'],
])('a fault in %j is named', async (contents, place) => {
  await expect(merge({ routines, ...contents })).rejects.toThrow(`fault at ${place}`);
  expect(await db.table('routines').count()).toBe(0);
});

test('an added routine runs the one that came with it, though that has to take another name', async () => {
  const routine = (name, ...steps) => routineSchema.parse({ name, steps });
  const scroll = { action: 'scroll', input: { direction: 'down' } };
  await addRoutines([routine('Remind', scroll)]);
  const [chase] = await addRoutines([
    routine('Chase', { action: 'runRoutine', input: { name: 'remind' } }),
    routine('Remind', scroll),
  ]);
  expect(chase.steps[0].input.name).toBe('Remind 2');
});

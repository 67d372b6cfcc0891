import Dexie from 'dexie';

export const db = new Dexie('deckhand');

// A released version is never edited: add the next one, with an upgrade and a test on the stored fixture.
db.version(1).stores({
  meta: 'key',
  chats: 'id, updatedAt',
  runs: 'id, [chatId+createdAt], state, *words',
  undo: '++id, runId',
  tabSets: 'key',
  files: 'id, createdAt',
  routines: 'id, name, updatedAt',
  routineRuns: 'id, [routineId+startedAt], runId',
  batches: 'id, routineId',
  batchRows: '[batchId+index]',
  schedules: 'id, routineId',
  memories: 'id, usedAt',
  privacyLog: '++id, at',
  outbox: '++id, chatId',
  notes: 'chatId, path',
  vectors: 'key, usedAt',
  annotations: 'id, createdAt',
});

db.version(2).stores({
  harvests: 'id, routineId',
  recipes: 'id, site, updatedAt',
});

export async function eraseDatabase(): Promise<void> {
  await db.transaction('rw', db.tables, () => Promise.all(db.tables.map((table) => table.clear())));
}

const ROWS_AT_ONCE = 200;

/** Writes many rows a few at a time, so that a page can draw between them. `advance` takes the share that is done. */
export async function inSlices<Row>(
  rows: Row[],
  write: (slice: Row[]) => Promise<unknown>,
  advance?: (share: number) => void,
): Promise<void> {
  for (let at = 0; at < rows.length; at += ROWS_AT_ONCE) {
    advance?.(at / rows.length);
    await write(rows.slice(at, at + ROWS_AT_ONCE));
  }
}

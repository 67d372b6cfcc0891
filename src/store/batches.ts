import Dexie, { type Collection } from 'dexie';
import { type Batch, type BatchRow, isUnderWay } from '../core/routines/batch';
import { db } from './db';

export const batches = db.table<Batch, string>('batches');
export const batchRows = db.table<BatchRow, [string, number]>('batchRows');

export type Counts = Pick<Required<Batch>, 'succeeded' | 'failed' | 'unconfirmed' | 'skipped'>;

export function rowsOf(batchId: string, from = 0): Collection<BatchRow, [string, number]> {
  return batchRows.where('[batchId+index]').between([batchId, from], [batchId, Dexie.maxKey]);
}

const atomically = <Result>(work: () => Promise<Result>): Promise<Result> =>
  db.transaction('rw', batches, batchRows, work);

function recount(counts: Partial<Counts>, gone: BatchRow[], come: BatchRow[]): Counts {
  const after = (before = 0, fits: (row: BatchRow) => boolean): number =>
    before - gone.filter(fits).length + come.filter(fits).length;
  return {
    succeeded: after(counts.succeeded, ({ state }) => state === 'done'),
    failed: after(counts.failed, ({ state }) => state === 'failed'),
    skipped: after(counts.skipped, ({ state }) => state === 'skipped'),
    unconfirmed: after(counts.unconfirmed, ({ outcome }) => outcome === 'unconfirmed'),
  };
}

/** Stores rows, in order, in the place of earlier forms of them, and keeps their batch's counts true. */
async function replaceRows(batchId: string, before: BatchRow[], after: BatchRow[]): Promise<void> {
  const batch = await batches.get(batchId);
  if (!batch) return;
  const next = Math.min(batch.next, after.find(({ state }) => state === 'pending')?.index ?? Infinity);
  await batchRows.bulkPut(after);
  await batches.update(batchId, { next, ...recount(batch, before, after) });
}

/** Resolves with a function that puts it back, stopped. */
export function removeBatch(batchId: string): Promise<() => Promise<void>> {
  return atomically(async () => {
    const [batch, rows] = await Promise.all([batches.get(batchId), rowsOf(batchId).toArray()]);
    await Promise.all([rowsOf(batchId).delete(), batches.delete(batchId)]);
    return () =>
      atomically(async () => {
        if (!batch) return;
        await batches.put(isUnderWay(batch) ? { ...batch, state: 'stopped', runId: undefined } : batch);
        await batchRows.bulkPut(rows);
      });
  });
}

export const batchStore = {
  get: (id: string): Promise<Batch | undefined> => batches.get(id),
  unfinished: (): Promise<Batch[]> => batches.filter(isUnderWay).toArray(),
  update: async (id: string, change: Partial<Batch>): Promise<void> => void (await batches.update(id, change)),
  row: (id: string, index: number): Promise<BatchRow | undefined> => batchRows.get([id, index]),

  add: (batch: Omit<Batch, 'total' | 'next' | keyof Counts>, rows: BatchRow[]): Promise<void> =>
    atomically(async () => {
      await batches.add({ ...batch, total: rows.length, next: 0, ...recount({}, [], rows) });
      await batchRows.bulkAdd(rows);
    }),

  firstPendingRow: ({ id, next }: Batch): Promise<BatchRow | undefined> =>
    rowsOf(id, next)
      .filter(({ state }) => state === 'pending')
      .first(),

  saveRow: (row: BatchRow): Promise<void> =>
    atomically(async () => {
      const before = await batchRows.get([row.batchId, row.index]);
      if (before) await replaceRows(row.batchId, [before], [row]);
    }),

  resetRows: (
    id: string,
    fits: (row: BatchRow) => boolean,
    ending: Pick<BatchRow, 'state' | 'result'>,
  ): Promise<void> =>
    atomically(async () => {
      const before = (await rowsOf(id).toArray()).filter(fits);
      const after = before.map(({ batchId, index, cells, warning }) => ({ batchId, index, cells, warning, ...ending }));
      await replaceRows(id, before, after);
    }),
};

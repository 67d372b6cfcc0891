import Dexie, { type Collection } from 'dexie';
import type { Batch, BatchRow } from '../core/batch';
import { db } from './db';

export const batches = db.table<Batch, string>('batches');
export const batchRows = db.table<BatchRow, [string, number]>('batchRows');

export function rowsOf(batchId: string, from = 0): Collection<BatchRow, [string, number]> {
  return batchRows.where('[batchId+index]').between([batchId, from], [batchId, Dexie.maxKey]);
}

/** What a batch keeps count of, for all of its rows. */
export function tally(rows: BatchRow[]): Pick<Required<Batch>, 'next' | 'succeeded' | 'failed' | 'unconfirmed'> {
  const count = (fits: (row: BatchRow) => boolean): number => rows.filter(fits).length;
  return {
    next: rows.find(({ state }) => state === 'pending' || state === 'running')?.index ?? 0,
    succeeded: count(({ state }) => state === 'done'),
    failed: count(({ state }) => state === 'failed'),
    unconfirmed: count(({ outcome }) => outcome === 'unconfirmed'),
  };
}

const atomically = <Result>(work: () => Promise<Result>): Promise<Result> =>
  db.transaction('rw', batches, batchRows, work);

export function removeBatch(batchId: string): Promise<void> {
  return atomically(async () => {
    await rowsOf(batchId).delete();
    await batches.delete(batchId);
  });
}

export const batchStore = {
  get: (id: string): Promise<Batch | undefined> => batches.get(id),
  unfinished: (): Promise<Batch[]> =>
    batches.filter(({ state }) => state === 'running' || state === 'stopping').toArray(),
  update: async (id: string, change: Partial<Batch>): Promise<void> => void (await batches.update(id, change)),

  add: (batch: Batch, rows: BatchRow[]): Promise<void> =>
    atomically(async () => {
      await batches.add(batch);
      await batchRows.bulkAdd(rows);
    }),

  firstOpenRow: ({ id, next }: Batch): Promise<BatchRow | undefined> =>
    rowsOf(id, next)
      .filter(({ state }) => state === 'pending' || state === 'running')
      .first(),

  /** Stores a row, and counts it once it has ended. */
  saveRow: (row: BatchRow): Promise<void> =>
    atomically(async () => {
      const batch = await batches.get(row.batchId);
      if (!batch) return;
      await batchRows.put(row);
      await batches.update(batch.id, {
        next: row.index,
        succeeded: batch.succeeded + Number(row.state === 'done'),
        unconfirmed: (batch.unconfirmed ?? 0) + Number(row.outcome === 'unconfirmed'),
        failed: batch.failed + Number(row.state === 'failed'),
      });
    }),

  reopenFailedRows: (id: string): Promise<void> =>
    atomically(async () => {
      await rowsOf(id)
        .filter(({ state }) => state === 'failed')
        .modify({ state: 'pending', result: undefined });
      await batches.update(id, { next: 0, failed: 0 });
    }),
};

import type { Memory, MemoryStore } from '../core/knowledge/memory';
import { db } from './db';

const table = db.table<Memory, string>('memories');

export const memoryStore: MemoryStore = {
  all: () => table.orderBy('usedAt').reverse().toArray(),

  touch: async (ids) => void (await table.where('id').anyOf(ids).modify({ usedAt: Date.now() })),

  change: (decide) =>
    db.transaction('rw', table, async () => {
      const change = decide(await memoryStore.all());
      await table.bulkDelete(change.removed.map(({ id }) => id));
      await table.bulkPut(change.added);
      return change;
    }),
};

export async function pinMemory(id: string, pinned: boolean): Promise<void> {
  await table.update(id, { pinned });
}

export const hasMemory = async (id: string): Promise<boolean> => (await table.get(id)) !== undefined;

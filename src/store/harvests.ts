import type { Harvest } from '../core/routines/results';
import { db } from './db';

export const harvests = db.table<Harvest, string>('harvests');

/** Oldest first. */
export const harvestsOf = (routineId: string): Promise<Harvest[]> => harvests.where({ routineId }).sortBy('at');

/** Resolves with a function that puts them back. */
export async function removeHarvests(routineId: string): Promise<() => Promise<unknown>> {
  const removed = await harvestsOf(routineId);
  await harvests.bulkDelete(removed.map(({ id }) => id));
  return () => harvests.bulkPut(removed);
}

export const harvestStore = {
  of: harvestsOf,
  put: async (harvest: Harvest): Promise<void> => void (await harvests.put(harvest)),
};

import type { TabSet, TabSets } from '../core/tabs/tab-sets';
import { db } from './db';

const table = db.table<TabSet, string>('tabSets');

export const tabSets: TabSets = {
  all: () => table.toArray(),
  put: async (set) => void (await table.put(set)),
  remove: (key) => table.delete(key),
};

import type { Files, StoredFile } from '../core/knowledge/files';
import { db } from './db';

const table = db.table<StoredFile, string>('files');

export const files: Files = {
  get: (id) => table.get(id),
  add: (name, blob, sourceUrl) => table.add({ id: crypto.randomUUID(), name, blob, sourceUrl, createdAt: Date.now() }),
};

export const removeFiles = (ids: string[]): Promise<void> => table.bulkDelete(ids);

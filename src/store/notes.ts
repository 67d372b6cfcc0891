import type { ChatNote, NoteStore, OutboxEntry, VaultStatus } from '../core/notes';
import { db } from './db';
import { readMeta, writeMeta } from './meta';

const outbox = db.table<OutboxEntry, number>('outbox');
const notes = db.table<ChatNote, string>('notes');
const STATUS = 'vaultStatus';

export const noteStore: NoteStore = {
  enqueue: async (entry) => void (await outbox.add(entry)),
  outbox: () => outbox.toArray(),
  remove: (ids) => outbox.bulkDelete(ids),
  noteOf: (chatId) => notes.get(chatId),
  ownerOf: (path) => notes.get({ path }),
  saveNote: async (note) => void (await notes.put(note)),
  saveStatus: (status) => writeMeta(STATUS, status),
};

export async function readSyncState(): Promise<{ status?: VaultStatus; waiting: number }> {
  return { status: await readMeta<VaultStatus>(STATUS), waiting: await outbox.count() };
}

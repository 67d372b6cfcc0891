import type { ChatNote, NoteStore, OutboxEntry, VaultStatus } from '../core/integrations/notes';
import type { Run } from '../core/runs/run';
import { hasObsidian } from '../core/settings/integrations';
import { db } from './db';
import { readMeta, writeMeta } from './meta';
import { runs } from './runs';
import { readSettings } from './settings';

const outbox = db.table<OutboxEntry, number>('outbox');
const notes = db.table<ChatNote, string>('notes');
const STATUS = 'vaultStatus';

export async function oweTurn({ id: runId, chatId, createdAt }: Run): Promise<void> {
  if (chatId && hasObsidian(await readSettings())) await outbox.add({ kind: 'turn', runId, chatId, createdAt });
}

export const noteStore: NoteStore = {
  enqueue: async (entry) => void (await outbox.add(entry)),
  async placeTurn(chatId, runId, pageUrl) {
    const isTheTurn = (entry: OutboxEntry): boolean => entry.kind === 'turn' && entry.runId === runId;
    const id = (await outbox.where({ chatId }).filter(isTheTurn).last())?.id;
    if (id !== undefined) await outbox.update(id, { pageUrl });
  },
  outbox: () => outbox.toArray(),
  owed: (chatId, limit) =>
    db.transaction('r', outbox, runs, async () => {
      const entries = await outbox.where({ chatId }).limit(limit).toArray();
      const turns = await runs.bulkGet(entries.map((entry) => (entry.kind === 'turn' ? entry.runId : '')));
      return entries.map((entry, i) => ({ entry, run: turns[i] }));
    }),
  remove: (ids) => outbox.bulkDelete(ids),
  noteOf: (chatId) => notes.get(chatId),
  ownerOf: (path) => notes.get({ path }),
  saveNote: async (note) => void (await notes.put(note)),
  saveStatus: (status) => writeMeta(STATUS, status),
};

export async function readSyncState(): Promise<{ status?: VaultStatus; waiting: number }> {
  return { status: await readMeta<VaultStatus>(STATUS), waiting: await outbox.count() };
}

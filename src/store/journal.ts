import type { Aliases, Chats, JournalStore, SavedUndoRecord, UndoRecord } from '../core/runs/journal';
import type { Run } from '../core/runs/run';
import { db } from './db';
import { readMeta, writeMeta } from './meta';
import { oweTurn } from './notes';
import { addRun, chats, latestRuns, runs, saveRun, unfinishedRuns } from './runs';

const undo = db.table<SavedUndoRecord, number, UndoRecord>('undo');

/** A record holds the whole arrangement twice, so only the latest are kept. */
const UNDO_RECORDS_KEPT = 1000;
const PRUNE_EVERY = 50;

async function saveUndo(record: UndoRecord): Promise<number> {
  const id = await undo.put(record);
  if (id % PRUNE_EVERY === 0)
    await undo
      .where('id')
      .below(id - UNDO_RECORDS_KEPT)
      .delete();
  return id;
}

/** A turn takes its place in the outbox as it is stored, so that no crash can come between the two. */
function storeTurn(write: (run: Run) => Promise<void>, run: Run): Promise<void> {
  return db.transaction('rw', ['chats', 'runs', 'outbox', 'meta'], async () => {
    await write(run);
    await oweTurn(run);
  });
}

export const journalStore: JournalStore = {
  add: (run) => storeTurn(addRun, run),
  reopen: (run) => storeTurn(saveRun, run),
  save: saveRun,
  get: (runId) => runs.get(runId),
  remove: async (runId) => void (await Promise.all([runs.delete(runId), undo.where({ runId }).delete()])),
  latest: latestRuns,
  unfinished: unfinishedRuns,
  saveUndo,
  undoRecords: (runId) => undo.where({ runId }).toArray(),
  removeUndo: (id) => undo.delete(id),
  aliases: async () => (await readMeta<Aliases>('aliases')) ?? {},
  saveAliases: (aliases) => writeMeta('aliases', aliases),
};

export const chatStore: Chats = {
  get: (chatId) => chats.get(chatId),
  update: async (chatId, change) => void (await chats.update(chatId, change)),
};

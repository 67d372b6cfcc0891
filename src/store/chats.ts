import type { StoredFile } from '../core/knowledge/files';
import type { SavedUndoRecord } from '../core/runs/journal';
import type { Chat } from '../core/runs/run';
import { holdsSecretToken } from '../lib/secrets';
import { db, inSlices } from './db';
import { filesInRoutines, routines } from './routines';
import { chats, latestRuns, MESSAGES_IN_A_TURN, type RunRow, runs, toRunRow, turnsOf } from './runs';

const undo = db.table<SavedUndoRecord, number>('undo');
const files = db.table<StoredFile, string>('files');

export interface WholeChat {
  chat: Chat;
  turns: RunRow[];
}

/** All that a deletion took, and so all that it takes to undo it. */
export interface DeletedChat extends WholeChat {
  undoRecords: SavedUndoRecord[];
  attached: StoredFile[];
}

export const latestChats = (limit: number): Promise<Chat[]> =>
  chats.orderBy('updatedAt').reverse().limit(limit).toArray();

/** Adds the chats and turns that are not here yet, and counts the chats that are new or grew. The rest stays as it is. */
export function mergeChats(incoming: WholeChat[], advance?: (share: number) => void): Promise<number> {
  return db.transaction('rw', chats, runs, async () => {
    const takenIds = new Set(await runs.toCollection().primaryKeys());
    const present = await chats.bulkGet(incoming.map(({ chat }) => chat.id));
    const merged = new Map(present.flatMap((chat) => (chat ? [[chat.id, chat]] : [])));
    const added: RunRow[] = [];
    const grown = new Set<string>();
    for (const { chat, turns } of incoming) {
      const newTurns = turns.filter(({ id }) => !takenIds.has(id) && takenIds.add(id));
      if (newTurns.length > 0 || !merged.has(chat.id)) grown.add(chat.id);
      const before = merged.get(chat.id) ?? { ...chat, messageCount: 0 };
      merged.set(chat.id, {
        ...before,
        updatedAt: Math.max(before.updatedAt, chat.updatedAt),
        messageCount: before.messageCount + newTurns.length * MESSAGES_IN_A_TURN,
      });
      for (const turn of newTurns) added.push(turn);
    }
    await chats.bulkPut([...merged.values()]);
    await inSlices(added, (slice) => runs.bulkAdd(slice.map(toRunRow)), advance);
    return grown.size;
  });
}

/** The files attached or made in a turn. A card from a backup can hold anything. */
function filesOf({ attachments, replies }: RunRow): string[] {
  const pictures = replies.map(({ card }) => (card?.data as { fileId?: unknown } | null | undefined)?.fileId);
  return [...(attachments?.files ?? []), ...pictures.filter((id) => typeof id === 'string')];
}

/** Those of the files that no routine uploads. */
async function notInRoutines(fileIds: string[]): Promise<string[]> {
  if (fileIds.length === 0) return [];
  const needed = await filesInRoutines();
  return fileIds.filter((id) => !needed.has(id));
}

/** Removes files that were attached to a message which was never sent, unless a turn or a routine has them too. */
export async function removeUnsentFiles(fileIds: string[]): Promise<void> {
  const ids = new Set(await notInRoutines(fileIds));
  if (ids.size > 0) await runs.each((run) => filesOf(run).forEach((id) => ids.delete(id)));
  await files.bulkDelete([...ids]);
}

export function deleteChat(chatId: string): Promise<DeletedChat | undefined> {
  return db.transaction('rw', [chats, runs, undo, files, routines], async () => {
    const chat = await chats.get(chatId);
    if (!chat) return undefined;
    const turns = await turnsOf(chatId).toArray();
    const turnIds = turns.map(({ id }) => id);
    const undoRecords = await undo.where('runId').anyOf(turnIds).toArray();
    const stored = await files.bulkGet(await notInRoutines(turns.flatMap(filesOf)));
    const attached = stored.filter((file) => file !== undefined);
    await Promise.all([
      chats.delete(chatId),
      runs.bulkDelete(turnIds),
      undo.bulkDelete(undoRecords.map(({ id }) => id)),
      files.bulkDelete(attached.map(({ id }) => id)),
    ]);
    return { chat, turns, undoRecords, attached };
  });
}

export function restoreChat(deleted: DeletedChat): Promise<void> {
  return db.transaction('rw', [chats, runs, undo, files], async () => {
    await Promise.all([mergeChats([deleted]), undo.bulkPut(deleted.undoRecords), files.bulkPut(deleted.attached)]);
  });
}

const HISTORY_CHATS = 10;
const HISTORY_TURNS = 100;

/** What the user typed lately, newest first: in this chat, then in the latest others. */
export async function typedLately(chatId: string): Promise<string[]> {
  const chatIds = new Set([chatId, ...(await latestChats(HISTORY_CHATS)).map(({ id }) => id)]);
  const turns = await Promise.all([...chatIds].map(async (id) => (await latestRuns(id, HISTORY_TURNS)).reverse()));
  // A caption of given steps was never typed, and a secret is not kept, so neither could be sent again.
  const typed = turns.flat().filter(({ tier, prompt }) => tier !== 'given' && !holdsSecretToken(prompt));
  return [...new Set(typed.map(({ prompt }) => prompt))];
}

import type { ImportSummary } from '../../core/endpoints/backup';
import { UserError } from '../../core/errors';
import type { Memory } from '../../core/memory';
import { MAX_MEMORY_LIMIT } from '../../core/settings/knowledge';
import { modelNameOf } from '../../core/settings/providers';
import { fold } from '../../core/words';
import { mergeChats, type WholeChat } from '../chats';
import { db } from '../db';
import { mergeRoutines } from '../routines';
import { readSettings, updateSettings } from '../settings';
import { tabSets } from '../tab-sets';
import { BACKED_UP_TABLES } from './export';
import { type Backup, parseBackup } from './format';
import { ignoredSettings, isPortable, mergeSettings } from './settings';
import { text } from './text';
import { toImportedRow } from './turns';

const memories = db.table<Memory, string>('memories');

/** The memory limit, which the file may have lowered, is raised to fit: else the next memory would push others out. */
async function mergeMemories(incoming: Memory[]): Promise<void> {
  const present = await memories.toArray();
  const ids = new Set(present.map(({ id }) => id));
  const facts = new Set(present.map((memory) => fold(memory.text)));
  const added = incoming.filter(
    ({ id, text }) => !ids.has(id) && !facts.has(fold(text)) && ids.add(id) && facts.add(fold(text)),
  );
  const count = present.length + added.length;
  if (count > MAX_MEMORY_LIMIT)
    throw new UserError(text.tooManyMemories({ count, limit: MAX_MEMORY_LIMIT }), 'too-large');
  await memories.bulkAdd(added);
  await updateSettings(({ memoryLimit }) => ({ memoryLimit: Math.max(memoryLimit, count) }));
}

async function mergeTabSets(incoming: Backup['tabSets']): Promise<void> {
  const savedAt = new Map((await tabSets.all()).map((set) => [set.key, set.savedAt]));
  for (const set of incoming.toSorted((a, b) => a.savedAt - b.savedAt)) {
    const key = fold(set.name);
    if (set.savedAt > (savedAt.get(key) ?? -Infinity)) await tabSets.put({ ...set, key });
  }
}

function toWholeChat({ turns, ...chat }: Backup['chats'][number]): WholeChat {
  return { chat: { ...chat, messageCount: 0 }, turns: turns.map((turn) => toImportedRow(turn, chat.id)) };
}

/** Merges the content of a backup file into what is stored: all of it, or on any fault none. */
export async function mergeBackup(content: string): Promise<ImportSummary> {
  const { backup, ignored } = parseBackup(content);
  const chats = backup.chats.map(toWholeChat);
  const removedModels = await db.transaction('rw', BACKED_UP_TABLES, async () => {
    const present = await readSettings();
    const merged = await updateSettings(mergeSettings(present, backup.settings));
    await mergeMemories(backup.memories);
    await mergeRoutines(backup.routines);
    await mergeTabSets(backup.tabSets);
    await mergeChats(chats);
    const kept = merged.providers.map(modelNameOf);
    return present.providers.map(modelNameOf).filter((name) => !kept.includes(name));
  });
  return {
    chats: chats.length,
    routines: backup.routines.length,
    memories: backup.memories.length,
    tabSets: backup.tabSets.length,
    settings: Object.keys(backup.settings).filter(isPortable).length,
    removedModels,
    ignored: [...ignored, ...ignoredSettings(backup.settings)],
  };
}

import type { Memory } from '../../core/memory';
import { withoutApprovals } from '../../core/routine';
import { db } from '../db';
import { routines } from '../routines';
import { chats, runs } from '../runs';
import { readSettings } from '../settings';
import { tabSets } from '../tab-sets';
import { type Backup, BACKUP_VERSION, tabSetSchema } from './format';
import { portableSettings } from './settings';
import { turnSchema } from './turns';

export const BACKED_UP_TABLES = ['chats', 'runs', 'routines', 'memories', 'tabSets', 'meta'];

/** Read in one transaction, so that a run in progress cannot leave it half old and half new. */
export function createBackup({ includeKeys = false } = {}): Promise<Backup> {
  return db.transaction('r', BACKED_UP_TABLES, async () => {
    const turnsByChat = Map.groupBy(await runs.orderBy('[chatId+createdAt]').toArray(), (run) => run.chatId);
    return {
      format: 'deckhand',
      version: BACKUP_VERSION,
      settings: portableSettings(await readSettings(), includeKeys),
      memories: await db.table<Memory>('memories').toArray(),
      routines: (await routines.toArray()).map(withoutApprovals),
      tabSets: (await tabSets.all()).map((set) => tabSetSchema.parse(set)),
      chats: (await chats.orderBy('updatedAt').toArray()).map(({ messageCount, ...chat }) => ({
        ...chat,
        turns: (turnsByChat.get(chat.id) ?? []).map((run) => turnSchema.parse(run)),
      })),
    };
  });
}

import { z } from 'zod';
import { endpoint } from '../endpoint';

/** How much of each kind a backup held. */
export interface ImportSummary {
  chats: number;
  routines: number;
  memories: number;
  tabSets: number;
  settings: number;
  /** Names in the file that this version does not take. */
  ignored: string[];
  /** Models that were set up here, and are not in the file's list. */
  removedModels: string[];
}

/** `text` is the content of a backup file. */
export const importBackup = endpoint<ImportSummary>()('backup.import', z.object({ text: z.string() }));

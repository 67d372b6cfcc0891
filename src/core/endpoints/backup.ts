import { z } from 'zod';
import { endpoint } from './endpoint';

export interface ImportSummary {
  /** How many items were added or renewed, by the name of their list. */
  added: Record<string, number>;
  /** How many were changed. */
  settings: number;
  /** The services that came without their key. */
  keysNeeded: string[];
  /** Names in the file that this version does not take. */
  ignored: string[];
  /** Models that were set up here, and are not in the file's list. */
  removedModels: string[];
}

/** `text` is the content of a backup file. */
export const importBackup = endpoint<ImportSummary>()('backup.import', z.object({ text: z.string() }));

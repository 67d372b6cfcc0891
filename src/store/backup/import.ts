import type { ImportSummary } from '../../core/endpoints/backup';
import type { Settings } from '../../core/settings';
import { modelNameOf } from '../../core/settings/providers';
import { db } from '../db';
import { readSettings, updateSettings } from '../settings';
import { type Backup, type OnProgress, parseBackup } from './format';
import { keyHolders } from './keys';
import { allParts, BACKED_UP_TABLES } from './parts';
import { ignoredSettings, isPortable, mergeSettings } from './settings';
import { text } from './text';

function settingsChange(
  before: Settings,
  after: Settings,
  { settings, keysLeftOut }: Backup,
): Pick<ImportSummary, 'settings' | 'removedModels' | 'keysNeeded'> {
  const kept = after.providers.map(modelNameOf);
  const named = Object.keys(settings).filter(isPortable);
  const lacking = keyHolders(after).filter(
    ({ setting, name, key, isRequired }) =>
      !key && named.includes(setting) && (isRequired || keysLeftOut.includes(name)),
  );
  return {
    settings: named.filter((name) => JSON.stringify(before[name]) !== JSON.stringify(after[name])).length,
    removedModels: before.providers.map(modelNameOf).filter((name) => !kept.includes(name)),
    keysNeeded: lacking.map(({ name }) => name),
  };
}

/** Merges the content of a backup file into what is stored: all of it, or on any fault none. */
export async function mergeBackup(content: string, onProgress: OnProgress = () => undefined): Promise<ImportSummary> {
  const { backup, ignored } = await parseBackup(content, onProgress);
  return db.transaction('rw', BACKED_UP_TABLES, async () => {
    const present = await readSettings();
    const merged = await updateSettings(mergeSettings(present, backup.settings));
    const added: ImportSummary['added'] = {};
    for (const [name, part] of allParts) {
      const label = text.adding({ contents: text[name]({ count: backup[name].length }) });
      added[name] = await part.merge(backup[name], (share) => onProgress(label, share));
    }
    return {
      added,
      ...settingsChange(present, merged, backup),
      ignored: [...ignored, ...ignoredSettings(backup.settings)],
    };
  });
}

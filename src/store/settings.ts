import { UserError } from '../core/errors';
import { type Settings, type SettingsChange, settingsSchema } from '../core/settings';
import { db } from './db';
import { readMeta, writeMeta } from './meta';

const KEY = 'settings';

/** Settings hold keys, so they live in the extension's own database, which no injected script can open. */
export async function readSettings(): Promise<Settings> {
  return settingsSchema.parse((await readMeta(KEY)) ?? {});
}

export function updateSettings(change: SettingsChange): Promise<Settings> {
  return db.transaction('rw', 'meta', async () => {
    const current = await readSettings();
    const next = settingsSchema.safeParse({ ...current, ...(typeof change === 'function' ? change(current) : change) });
    if (!next.success) {
      const [issue] = next.error.issues;
      throw new UserError(`${issue!.path.join('.')}: ${issue!.message}`, 'bad-settings');
    }
    await writeMeta(KEY, next.data);
    return next.data;
  });
}

import { UserError } from '../core/app/errors';
import { firstIssue, limitPassed } from '../lib/limits';
import { type Settings, type SettingsChange, settingsSchema } from '../core/settings';
import { catalogue } from '../lib/text';
import { db } from './db';
import { readMeta, writeMeta } from './meta';

const KEY = 'settings';

const text = catalogue('storedSettings', {
  unusable: 'That value cannot be used for {setting}, so nothing was changed.',
});

/** Settings hold keys, so they live in the extension's own database, which no injected script can open. */
export async function readSettings(): Promise<Settings> {
  return settingsSchema.parse((await readMeta(KEY)) ?? {});
}

export function updateSettings(change: SettingsChange): Promise<Settings> {
  return db.transaction('rw', 'meta', async () => {
    const current = await readSettings();
    const next = settingsSchema.safeParse({ ...current, ...(typeof change === 'function' ? change(current) : change) });
    if (!next.success) {
      const issue = firstIssue(next.error);
      throw new UserError(limitPassed(issue) ?? text.unusable({ setting: issue.path.join('.') }), 'bad-settings');
    }
    await writeMeta(KEY, next.data);
    return next.data;
  });
}

import { signal } from '@preact/signals';
import { liveQuery } from 'dexie';
import { loadLanguage } from '../../lib/language';
import { setDebugLog } from '../../lib/log';
import { type Settings, type SettingsChange, settingsSchema } from '../../core/settings';
import { currentLanguage } from '../../lib/text';
import { readSettings, updateSettings } from '../../store/settings';
import { attempt } from '../ui/toast';

export const settings = signal<Settings>(settingsSchema.parse({}));
/** The language whose catalogue has loaded. */
export const language = signal(currentLanguage());

/** Resolves with whether the change was stored; if not, a toast says why. */
export async function saveSettings(change: SettingsChange): Promise<boolean> {
  const saved = await attempt(() => updateSettings(change));
  // A copy after a failure, so that a switch which was flipped is drawn as it is stored.
  settings.value = saved ?? { ...settings.value };
  return saved !== undefined;
}

async function adopt(stored: Settings): Promise<void> {
  settings.value = stored;
  setDebugLog(stored.debugLog);
  await loadLanguage(stored.language);
  language.value = currentLanguage();
}

/** Resolves once the stored settings, and their language, are in place. */
export function followSettings(): Promise<void> {
  return new Promise((resolve, reject) => {
    liveQuery(readSettings).subscribe({ next: (stored) => void adopt(stored).then(resolve), error: reject });
  });
}

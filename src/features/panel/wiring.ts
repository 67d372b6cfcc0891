import { liveQuery } from 'dexie';
import { forgetPanelState } from '../../browser/panel';
import type { Feature } from '../../core/app/feature';
import { loadLanguage } from '../../lib/language';
import { setDebugLog } from '../../lib/log';
import { readSettings } from '../../store/settings';

export default function panel(): Feature {
  const apply = async (): Promise<void> => {
    const { language, debugLog } = await readSettings();
    setDebugLog(debugLog);
    await loadLanguage(language);
  };
  liveQuery(readSettings).subscribe(() => void apply());
  // A run that wakes the worker must not speak before its language has loaded.
  return { runStarted: apply, erase: forgetPanelState };
}

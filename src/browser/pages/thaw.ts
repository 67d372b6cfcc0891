import { hasCode } from '../../core/app/errors';
import { loaded } from '../tabs/loading';
import { callEngine, TOP } from './engine';
import { withHold } from './holds';
import { patiently } from './patience';

const FROZEN_AFTER_MS = 3000;

interface History {
  currentIndex: number;
  entries: { transitionType: string; url: string }[];
}

async function isFrozenInMidLoad(tabId: number, signal: AbortSignal): Promise<boolean> {
  const isInMidLoad = async (): Promise<boolean> => {
    const tab = await chrome.tabs.get(tabId).catch(() => undefined);
    return tab?.status === 'loading' && !tab.pendingUrl;
  };
  if (!(await isInMidLoad())) return false;
  const isSilent = await callEngine({ tabId, frameId: TOP, signal, limitMs: FROZEN_AFTER_MS }, 'place').then(
    () => false,
    (error: unknown) => hasCode(error, 'page-silent'),
  );
  return isSilent && isInMidLoad();
}

/** Until the new document commits, the tab reports the load that was cut off as an error. */
async function loadAgain(tabId: number, url: string, signal: AbortSignal): Promise<void> {
  const { promise: committed, resolve } = Promise.withResolvers<void>();
  const listener = (load: { tabId: number; frameId: number }): void => {
    if (load.tabId === tabId && load.frameId === TOP) resolve();
  };
  chrome.webNavigation.onCommitted.addListener(listener);
  try {
    // A true reload would end the frozen page's whole process, and with a fragment nothing would load.
    await chrome.tabs.update(tabId, { url: url.split('#')[0] });
    await patiently(committed, tabId, signal);
  } finally {
    chrome.webNavigation.onCommitted.removeListener(listener);
  }
  await loaded(tabId, signal);
}

/**
 * The debugger can neither read nor answer a dialog that opened before it attached. So a page that froze as it
 * loaded is loaded once more with the debugger listening, unless that would send a form again. Resolves with
 * whether the page was frozen.
 */
export async function thaw(tabId: number, signal: AbortSignal, mayAttach: () => Promise<boolean>): Promise<boolean> {
  if (!(await isFrozenInMidLoad(tabId, signal))) return false;
  if (!(await mayAttach())) return true;
  await withHold(tabId, (hold) =>
    hold.attach(signal, async (send) => {
      // A frozen page never answers this, but the browser starts to report dialogs all the same.
      send('Page.enable').catch(() => undefined);
      const { currentIndex, entries } = await send<History>('Page.getNavigationHistory');
      const entry = entries[currentIndex];
      if (entry && entry.transitionType !== 'form_submit') await loadAgain(tabId, entry.url, signal);
    }),
  );
  return true;
}

import { beginLoad, loaded } from '../tabs/loading';
import type { Send } from './debugger';
import { TOP } from './engine';

interface History {
  currentIndex: number;
  entries: { id: number }[];
}

export async function travelFromOutside(tabId: number, way: 'back' | 'forward', signal: AbortSignal): Promise<boolean> {
  const began = await beginLoad(tabId, () =>
    way === 'back' ? chrome.tabs.goBack(tabId) : chrome.tabs.goForward(tabId),
  ).catch(() => false);
  if (began) await loaded(tabId, signal);
  return began;
}

/** `chrome.tabs.goBack` skips pages that the user never touched, which are the very ones that a run has visited. */
export async function travel(tabId: number, way: 'back' | 'forward', send?: Send): Promise<boolean> {
  const step = way === 'back' ? -1 : 1;
  if (send) {
    const { currentIndex, entries } = await send<History>('Page.getNavigationHistory');
    const entry = entries[currentIndex + step];
    if (entry) await send('Page.navigateToHistoryEntry', { entryId: entry.id });
    return entry !== undefined;
  }
  const go = (delta: number): boolean => {
    history.go(delta);
    return history.length > 1;
  };
  const [injection] = await chrome.scripting.executeScript({
    target: { tabId, frameIds: [TOP] },
    func: go,
    args: [step],
  });
  return injection?.result ?? true;
}

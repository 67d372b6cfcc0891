import type { BrowsingListener, RecordedEvent, RecorderMode, RecorderScript } from '../core/routines/recording';
import recorderFile from '../page/recorder?iife';
import { callScript, type PageScript } from './page-script';
import { causeOf } from './pages/loads';

const RECORDER: PageScript<RecorderScript> = { file: recorderFile, global: 'deckhandRecorder' };
const SESSION_KEY = 'recording';

/** Resolves with whether the tab could be reached: the browser's own pages cannot. */
export async function setRecorderMode(tabId: number, mode: RecorderMode, frameId?: number): Promise<boolean> {
  const target = frameId === undefined ? { tabId, allFrames: true } : { tabId, frameIds: [frameId] };
  try {
    await callScript(RECORDER, target, { inject: mode !== 'off' }, 'setMode', mode);
    return true;
  } catch {
    return false;
  }
}

/** These listeners would wake the worker at every navigation, so they exist only while there is a recording. */
export function watchBrowsing(listener: BrowsingListener): () => void {
  const { tabs, webNavigation, windows } = chrome;
  const onCommitted = (details: chrome.webNavigation.WebNavigationTransitionCallbackDetails): void => {
    const { tabId, frameId, url } = details;
    if (frameId === 0) listener.event(tabId, { kind: 'load', cause: causeOf(details) }, url);
    else listener.frameLoaded(tabId, frameId);
  };
  // An editor may write its frame's document anew, which takes the recorder's listeners with it.
  const onParsed = ({ tabId, frameId }: { tabId: number; frameId: number }): void => {
    if (frameId !== 0) listener.frameLoaded(tabId, frameId);
  };
  const onPopup = ({ tabId, url }: { tabId: number; url: string }): void =>
    listener.event(tabId, { kind: 'popup' }, url);
  const onActivated = ({ tabId }: { tabId: number }): void => listener.event(tabId, { kind: 'switch' });
  const onRemoved = (tabId: number): void => listener.event(tabId, { kind: 'close' }, '');
  const onFocused = (windowId: number): void => {
    if (windowId < 0) return;
    void tabs.query({ windowId, active: true }).then(([tab]) => tab?.id && onActivated({ tabId: tab.id }));
  };
  webNavigation.onCommitted.addListener(onCommitted);
  webNavigation.onCreatedNavigationTarget.addListener(onPopup);
  webNavigation.onDOMContentLoaded.addListener(onParsed);
  webNavigation.onCompleted.addListener(onParsed);
  tabs.onActivated.addListener(onActivated);
  tabs.onRemoved.addListener(onRemoved);
  windows.onFocusChanged.addListener(onFocused);
  return () => {
    webNavigation.onCommitted.removeListener(onCommitted);
    webNavigation.onCreatedNavigationTarget.removeListener(onPopup);
    webNavigation.onDOMContentLoaded.removeListener(onParsed);
    webNavigation.onCompleted.removeListener(onParsed);
    tabs.onActivated.removeListener(onActivated);
    tabs.onRemoved.removeListener(onRemoved);
    windows.onFocusChanged.removeListener(onFocused);
  };
}

/** Session storage outlives the worker and is never written to disk. */
export const recordingMemory = {
  read: async (): Promise<RecordedEvent[] | undefined> =>
    (await chrome.storage.session.get<Record<string, RecordedEvent[] | undefined>>(SESSION_KEY))[SESSION_KEY],
  write: (events: RecordedEvent[] | undefined): Promise<void> =>
    events ? chrome.storage.session.set({ [SESSION_KEY]: events }) : chrome.storage.session.remove(SESSION_KEY),
};

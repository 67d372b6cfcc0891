import { onProtocolEvent } from './debugger';
import { TOP } from './engine';
import { Requests } from './requests';

interface RequestEvent {
  requestId: string;
  type?: string;
  request: { method: string };
}

interface ChromeEvent<Details> {
  addListener(listener: (details: Details) => void): void;
  removeListener(listener: (details: Details) => void): void;
}

const OPENERS_KEPT = 100;

/** The tab from which an act opened another. Chrome tells it only for tabs of one window. */
export const openers = new Map<number, number>();

/** What a tab does outside its documents, from now until `signal` aborts: loads, requests and new tabs. */
export class Activity {
  /** Requests and frame loads under way. */
  readonly pending = new Set<string>();
  readonly requests: Requests;
  /** When the latest of them ended, or 0. */
  busyAt = 0;
  topLoads = 0;
  /** The page sent data somewhere, began a download, or loaded one of the watched frames anew. */
  hadEffect = false;
  openedTabId?: number;
  private wake?: () => void;

  constructor(
    private readonly tabId: number,
    watchedFrameIds: number[],
    signal: AbortSignal,
  ) {
    const on = <Details>(event: ChromeEvent<Details>, listener: (details: Details) => void): void => {
      event.addListener(listener);
      signal.addEventListener('abort', () => event.removeListener(listener));
    };
    const finish = (key: string): void => {
      if (this.pending.delete(key)) this.busyAt = Date.now();
    };
    const began = (key: string): void => void this.pending.add(key);
    this.requests = new Requests(tabId, watchedFrameIds, signal, { began, ended: finish });
    const { onBeforeNavigate, onDOMContentLoaded, onErrorOccurred, onCreatedNavigationTarget } = chrome.webNavigation;
    type Navigation = { tabId: number; frameId: number };

    on<Navigation>(onBeforeNavigate, (load) => {
      if (load.tabId !== tabId) return;
      this.hadEffect ||= watchedFrameIds.includes(load.frameId);
      if (load.frameId === TOP) this.topLoads++;
      else this.pending.add(`frame ${load.frameId}`);
      this.wake?.();
    });
    for (const event of [onDOMContentLoaded, onErrorOccurred])
      on<Navigation>(event, (load) => load.tabId === tabId && finish(`frame ${load.frameId}`));
    on<{ sourceTabId: number; tabId: number }>(onCreatedNavigationTarget, (opened) => {
      if (opened.sourceTabId === tabId) this.noteOpened(opened.tabId);
    });

    onProtocolEvent<RequestEvent>(tabId, 'Network.requestWillBeSent', signal, ({ requestId, type, request }) => {
      if (type !== 'XHR' && type !== 'Fetch' && type !== 'Script') return;
      this.pending.add(requestId);
      this.hadEffect ||= request.method !== 'GET';
    });
    onProtocolEvent(tabId, 'Page.downloadWillBegin', signal, () => (this.hadEffect = true));
    for (const method of ['Network.loadingFinished', 'Network.loadingFailed'])
      onProtocolEvent<RequestEvent>(tabId, method, signal, ({ requestId }) => finish(requestId));
  }

  /** Resolves when a load begins or a tab opens, and at the latest after `limitMs`. */
  nextEvent(limitMs: number): Promise<void> {
    return new Promise((resolve) => setTimeout((this.wake = resolve), limitMs));
  }

  /** Once a page has loaded. Chrome never reports the end of a request whose own page has gone. */
  forgetPending(): void {
    this.busyAt = this.pending.size > 0 ? Date.now() : 0;
    this.pending.clear();
  }

  noteOpened(tabId: number): void {
    this.wake?.();
    this.openedTabId ??= tabId;
    const [oldest = tabId] = openers.keys();
    if (openers.set(tabId, this.tabId).size > OPENERS_KEPT) openers.delete(oldest);
  }
}

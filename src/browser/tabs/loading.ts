import { hostOf } from '../../lib/address';
import { abortable } from '../../lib/async';
import { UserError } from '../../core/app/errors';
import type { Tab } from '../../core/tabs/tabs';
import { catalogue } from '../../lib/text';
import { toTab } from './read';

const text = catalogue('loading', {
  closed: 'The tab was closed while it was loading.',
  failed: '{host} did not load. Check the address and your connection.',
  silent: '{host} has not answered in {seconds} seconds. Try again later.',
});

const ANSWER_LIMIT_MS = 30_000;
/** A page whose pictures or trackers never finish can still be used. */
const SUBRESOURCE_LIMIT_MS = 4000;
const START_LIMIT_MS = 2000;
const POLL_MS = 15;

/** Resolves when a tab's load moves on, and at the latest after `limitMs`. */
async function nextUpdate(tabId: number, limitMs: number): Promise<void> {
  const { promise, resolve } = Promise.withResolvers<void>();
  const listener = (id: number, { status }: { status?: string }): unknown => id === tabId && status && resolve();
  chrome.tabs.onUpdated.addListener(listener);
  const timer = setTimeout(resolve, limitMs);
  await promise;
  clearTimeout(timer);
  chrome.tabs.onUpdated.removeListener(listener);
}

export async function loaded(tabId: number, signal: AbortSignal): Promise<Tab> {
  const started = Date.now();
  let committedAt: number | undefined;
  for (;;) {
    const raw = await chrome.tabs.get(tabId).catch(() => undefined);
    if (!raw) throw new UserError(text.closed(), 'tab-closed');
    const host = hostOf(raw.pendingUrl ?? raw.url ?? '');
    committedAt = raw.pendingUrl ? undefined : (committedAt ?? Date.now());
    if (committedAt && (raw.status !== 'loading' || Date.now() - committedAt > SUBRESOURCE_LIMIT_MS)) {
      const frame = await chrome.webNavigation.getFrame({ tabId, frameId: 0 }).catch(() => null);
      // An aborted navigation, such as a download, sets the flag too, but leaves the old page's address in place.
      if (frame?.errorOccurred && frame.url === raw.url) throw new UserError(text.failed({ host }), 'load-failed');
      return toTab(raw);
    }
    const waited = Date.now() - started;
    if (waited > ANSWER_LIMIT_MS)
      throw new UserError(text.silent({ host, seconds: ANSWER_LIMIT_MS / 1000 }), 'load-failed');
    await abortable(nextUpdate(tabId, POLL_MS + waited / 20), signal);
  }
}

/** Does something that should make a tab load, and resolves with whether it began to. */
export async function beginLoad(tabId: number, act: () => Promise<unknown>): Promise<boolean> {
  const { promise: began, resolve } = Promise.withResolvers<boolean>();
  const listener = (id: number, change: { status?: string; url?: string }): void => {
    if (id === tabId && (change.status ?? change.url)) resolve(true);
  };
  chrome.tabs.onUpdated.addListener(listener);
  const timer = setTimeout(resolve, START_LIMIT_MS, false);
  try {
    await act();
    return (await chrome.tabs.get(tabId)).status === 'loading' || (await began);
  } finally {
    clearTimeout(timer);
    chrome.tabs.onUpdated.removeListener(listener);
  }
}

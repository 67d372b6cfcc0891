import { effect, signal } from '@preact/signals';
import { draftKey, PANEL_KEY_PREFIX } from '../../core/app/panel';
import type { Attachments } from '../../core/runs/run';
import { attempt } from '../ui/toast';
import { view, windowId } from './view';

export const MOST_FILES = 20;

export const draft = signal('');
export const attachments = signal<Attachments>({});
/** Goes up each time the message box should take focus. */
export const focusRequests = signal(0);

export function attach(change: Attachments): void {
  attachments.value = { ...attachments.value, ...change };
}

/** Shows the message box and puts the cursor in it, after `words` if there are any. */
export function compose(words = draft.value): void {
  draft.value = words;
  view.value = 'chat';
  focusRequests.value++;
}

export async function dropUnsentFiles(ids: string[]): Promise<void> {
  if (ids.length > 0) await attempt(async () => (await import('../../store/chats')).removeUnsentFiles(ids));
}

/** A draft ends with the browser, but its files are on disk. So are their ids, under the draft's key. */
function dropFilesOfLostDrafts(liveKeys: string[]): void {
  for (const key of Object.keys(localStorage)) {
    if (!key.startsWith(PANEL_KEY_PREFIX) || liveKeys.includes(key)) continue;
    void dropUnsentFiles(localStorage.getItem(key)?.split(' ') ?? []);
    localStorage.removeItem(key);
  }
}

/** An unsent message outlives a closed panel. It may hold a password, so it is kept in memory only. */
export async function keepDraft(): Promise<void> {
  const key = draftKey(await windowId());
  type Unsent = { words: string; attached: Attachments };
  const [{ [key]: unsent }, liveKeys] = await Promise.all([
    chrome.storage.session.get<Record<string, Unsent | undefined>>(key),
    chrome.storage.session.getKeys(),
  ]);
  dropFilesOfLostDrafts(liveKeys);
  draft.value = unsent?.words ?? '';
  attachments.value = unsent?.attached ?? {};
  effect(() => {
    const latest: Unsent = { words: draft.value, attached: attachments.value };
    // A draft too large for the store is still in the box.
    chrome.storage.session.set({ [key]: latest }).catch(() => undefined);
    if (latest.attached.files?.length) localStorage.setItem(key, latest.attached.files.join(' '));
    else localStorage.removeItem(key);
  });
}

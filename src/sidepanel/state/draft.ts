import { effect, signal } from '@preact/signals';
import { draftKey } from '../../core/panel';
import type { Attachments } from '../../core/run';
import { view, windowId } from './view';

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

/** An unsent message outlives a closed panel. It may hold a password, so it is kept in memory only. */
export async function keepDraft(): Promise<void> {
  const key = draftKey(await windowId());
  type Unsent = { words: string; attached: Attachments };
  const { [key]: unsent } = await chrome.storage.session.get<Record<string, Unsent | undefined>>(key);
  draft.value = unsent?.words ?? '';
  attachments.value = unsent?.attached ?? {};
  effect(() => {
    const latest: Unsent = { words: draft.value, attached: attachments.value };
    // A draft too large for the store is still in the box.
    chrome.storage.session.set({ [key]: latest }).catch(() => undefined);
  });
}

import { signal } from '@preact/signals';
import type { View } from '../../core/app/panel';

export const view = signal<View>('chat');
/** The name of the open dialog, for dialogs that the worker can ask for. */
export const dialog = signal<string | undefined>(undefined);

/** The window that this panel belongs to. */
export async function windowId(): Promise<number> {
  const { id } = await chrome.windows.getCurrent();
  if (id === undefined) throw new Error('The window of the panel has no id.');
  return id;
}

import { signal } from '@preact/signals';
import type { View } from '../../core/app/panel';

export const view = signal<View>('chat');
/** The name of the open dialog, for dialogs that the worker can ask for. */
export const dialog = signal<string | undefined>(undefined);

/** The window that this panel belongs to. */
export const windowId = async (): Promise<number> => (await chrome.windows.getCurrent()).id!;

import type { Attachments } from '../runs/run';

export const VIEWS = ['chat', 'recent', 'routines', 'memory', 'settings'] as const;
export type View = (typeof VIEWS)[number];

/** What the worker asks a panel to show. */
export interface PanelRequest {
  windowId: number;
  /** Chat, unless another is named. */
  view?: View;
  chatId?: string;
  /** Words to put in the message box, unsent. */
  draft?: string;
  attachments?: Attachments;
  /** The name of a dialog that a header button owns. */
  dialog?: string;
}

/** Keys in `chrome.storage.session`, which is never written to disk and outlives a closed panel. */
export const PANEL_KEY_PREFIX = 'panel:';
export const requestKey = (windowId: number): string => `${PANEL_KEY_PREFIX}request:${windowId}`;
export const draftKey = (windowId: number): string => `${PANEL_KEY_PREFIX}draft:${windowId}`;

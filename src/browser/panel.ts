import { PANEL_KEY_PREFIX, type PanelRequest, requestKey } from '../core/app/panel';

/**
 * Opens a window's side panel on a view or a chat, and resolves with whether Chrome opened it. Chrome does so only
 * in a user's gesture, so call this before any `await`. If it refuses, the request waits for the panel to be opened.
 */
export async function showPanel(request: PanelRequest): Promise<boolean> {
  const opened = chrome.sidePanel.open({ windowId: request.windowId }).then(
    () => true,
    () => false,
  );
  await chrome.storage.session.set({ [requestKey(request.windowId)]: request });
  return opened;
}

/** Drops unsent drafts and requests that no panel has taken. */
export async function forgetPanelState(): Promise<void> {
  const keys = await chrome.storage.session.getKeys();
  await chrome.storage.session.remove(keys.filter((key) => key.startsWith(PANEL_KEY_PREFIX)));
}

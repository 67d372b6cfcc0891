import { PANEL_PORT } from '../../core/endpoints/runs';

const RETRY_MS = 500;

/** The port tells the worker that someone is watching. Connecting again wakes a stopped worker, which resumes its runs. */
export function stayConnected(): void {
  // An extension that was reloaded or removed has no id, and no worker to wake.
  if (!chrome.runtime.id) return;
  chrome.runtime.connect({ name: PANEL_PORT }).onDisconnect.addListener(() => {
    const neverConnected = chrome.runtime.lastError !== undefined;
    setTimeout(stayConnected, neverConnected ? RETRY_MS : 0);
  });
}

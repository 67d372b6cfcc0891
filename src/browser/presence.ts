import { PANEL_PORT } from '../core/endpoints/runs';
import { isOwnPage } from './messaging';

/** An open panel reconnects at once when the worker restarts; until then, none is seen. */
const RECONNECT_GRACE_MS = 2000;

/** Returns a function that says whether a panel is open. */
export function watchPanels(): () => boolean {
  const ports = new Set<chrome.runtime.Port>();
  let graceEnds = Date.now() + RECONNECT_GRACE_MS;
  chrome.runtime.onConnect.addListener((port) => {
    if (port.name !== PANEL_PORT || !isOwnPage(port.sender)) return;
    ports.add(port);
    graceEnds = 0;
    port.onDisconnect.addListener(() => ports.delete(port));
  });
  return () => ports.size > 0 || Date.now() < graceEnds;
}

/** True at the worker's first start since the browser started or the extension was updated. */
export async function isNewBrowserSession(): Promise<boolean> {
  const { started } = await chrome.storage.session.get('started');
  if (!started) await chrome.storage.session.set({ started: true });
  return !started;
}

import { patiently } from './patience';

const PROTOCOL_VERSION = '1.3';

let leftoversDetached: Promise<unknown> = Promise.resolve();

/** An attachment outlives the worker that made it. Chrome refuses to detach those of anyone else. */
export function detachLeftovers(): void {
  leftoversDetached = chrome.debugger
    .getTargets()
    .then((targets) => Promise.all(targets.flatMap(({ attached, tabId }) => (attached && tabId ? detach(tabId) : []))));
}

export function detach(tabId: number): Promise<void> {
  return chrome.debugger.detach({ tabId }).catch(() => undefined);
}

/** Resolves with false where Chrome refuses: under a policy, or on a page that holds another extension's frame. */
export async function attach(tabId: number): Promise<boolean> {
  await leftoversDetached.catch(() => undefined);
  return chrome.debugger.attach({ tabId }, PROTOCOL_VERSION).then(
    () => true,
    () => false,
  );
}

export type Send = <Result = unknown>(method: string, params?: object, limitMs?: number) => Promise<Result>;

export function sender(tabId: number, signal: AbortSignal): Send {
  return async <Result>(method: string, params = {}, limitMs?: number) => {
    signal.throwIfAborted();
    return patiently(chrome.debugger.sendCommand({ tabId }, method, params) as Promise<Result>, tabId, signal, limitMs);
  };
}

export async function enableDomains(send: Send): Promise<void> {
  await Promise.all([
    send('Page.enable'),
    send('Network.enable', { maxTotalBufferSize: 0, maxResourceBufferSize: 0, maxPostDataSize: 0 }),
    // Without this a hidden tab stalls on each mouse move, and input misses its cross-origin frames.
    send('Emulation.setFocusEmulationEnabled', { enabled: true }),
  ]);
}

/** A tab that was woken in the background has no size until it is shown, so nothing in it could be pointed at. */
export async function giveSize(tabId: number, send: Send): Promise<void> {
  const { cssLayoutViewport } = await send<{ cssLayoutViewport: { clientWidth: number } }>('Page.getLayoutMetrics');
  if (cssLayoutViewport.clientWidth > 0) return;
  const { width, height } = await chrome.windows.get((await chrome.tabs.get(tabId)).windowId);
  await send('Emulation.setDeviceMetricsOverride', { width, height, deviceScaleFactor: 0, mobile: false });
}

/** Calls `listener` for each of a tab's protocol events of one kind, until `signal` aborts. */
export function onProtocolEvent<Params>(
  tabId: number,
  method: string,
  signal: AbortSignal,
  listener: (params: Params) => void,
): void {
  const filter = (source: chrome.debugger.DebuggerSession, name: string, params?: object): void => {
    if (source.tabId === tabId && name === method) listener(params as Params);
  };
  chrome.debugger.onEvent.addListener(filter);
  signal.addEventListener('abort', () => chrome.debugger.onEvent.removeListener(filter));
}

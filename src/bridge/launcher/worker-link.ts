import { PIPE_INLET, PIPE_OUTLET } from '../../core/endpoints/browser-methods';
import { type Channel, createInbox, type Inbox } from '../../link/channel';
import type { DevToolsPipe } from './devtools-pipe';
import type { LaunchedBrowser } from './launch';
import { eventually, workerTarget } from './worker-target';

const OPENS_PANEL = 'chrome.sidePanel.getPanelBehavior().then((behavior) => behavior.openPanelOnActionClick)';

export interface WorkerLink {
  open(): Channel;
  /** Resolves when the worker, or the whole browser, has gone. */
  lost: Promise<unknown>;
  /** Resolves once a click on the toolbar button would open the panel. */
  panelIsReady(): Promise<unknown>;
  /** Lets the worker sleep again, which it cannot while attached. */
  detach(): Promise<unknown>;
}

function untilTrue(devTools: DevToolsPipe, sessionId: string, expression: string): Promise<unknown> {
  return eventually(async () => {
    const probe = { expression, awaitPromise: true };
    const { result } = await devTools.send<{ result: { value?: unknown } }>('Runtime.evaluate', probe, sessionId);
    return result.value === true;
  });
}

async function attachToWorker({ devTools, extensionId }: LaunchedBrowser): Promise<string> {
  const targetId = await workerTarget(devTools, extensionId);
  const { sessionId } = await devTools.send<{ sessionId: string }>('Target.attachToTarget', {
    targetId,
    flatten: true,
  });
  await untilTrue(devTools, sessionId, `'${PIPE_INLET}' in globalThis`);
  await devTools.send('Runtime.addBinding', { name: PIPE_OUTLET }, sessionId);
  return sessionId;
}

/** Waits for the extension's worker, and carries channels to it. No page is attached to. */
export async function linkToWorker(browser: LaunchedBrowser): Promise<WorkerLink> {
  const { devTools } = browser;
  const sessionId = await attachToWorker(browser);
  const inboxes = new Map<number, Inbox>();
  let lastId = 0;

  devTools.on('Runtime.bindingCalled', ({ name, payload }: { name: string; payload: string }, from: string) => {
    if (from !== sessionId || name !== PIPE_OUTLET) return;
    const [id, message] = JSON.parse(payload) as [number, string | null];
    if (message === null) inboxes.get(id)?.end();
    else inboxes.get(id)?.put(message);
  });
  const lost = new Promise<unknown>((resolve) => {
    void browser.exited.then(resolve);
    devTools.on('Inspector.targetCrashed', (_, from: string) => from === sessionId && resolve(undefined));
    devTools.on(
      'Target.detachedFromTarget',
      (gone: { sessionId: string }) => gone.sessionId === sessionId && resolve(undefined),
    );
  }).then(() => inboxes.forEach((inbox) => inbox.end()));

  function open(): Channel {
    const id = ++lastId;
    const inbox = createInbox();
    inboxes.set(id, inbox);
    const send = (message: string | null): void => {
      const expression = `${PIPE_INLET}(${id}, ${JSON.stringify(message)})`;
      devTools.send('Runtime.evaluate', { expression }, sessionId).catch(inbox.end);
    };
    const close = (): void => {
      send(null);
      inbox.end();
      inboxes.delete(id);
    };
    return { send, receive: inbox.receive, close };
  }

  return {
    open,
    lost,
    panelIsReady: () => untilTrue(devTools, sessionId, OPENS_PANEL),
    detach: () => devTools.send('Target.detachFromTarget', { sessionId }),
  };
}

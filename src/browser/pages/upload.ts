import { delay } from '../../lib/async';
import { toBase64 } from '../../lib/base64';
import { onProtocolEvent, type Send } from './debugger';
import { callEngine, type Frame } from './engine';

/** A multiple of three, so that each chunk is base64 by itself. */
const CHUNK_BYTES = 3 * 1024 * 1024;
const CHOOSER_LIMIT_MS = 1500;

export async function sendFile(frame: Frame, blob: Blob): Promise<void> {
  for (let at = 0; at === 0 || at < blob.size; at += CHUNK_BYTES) {
    const bytes = new Uint8Array(await blob.slice(at, at + CHUNK_BYTES).arrayBuffer());
    await callEngine(frame, 'receiveChunk', toBase64(bytes), at === 0);
  }
}

/**
 * Keeps the system's file chooser from opening during `click`, and shows the engine the input that asked for it,
 * which may be in no document. Resolves with whether one did.
 */
export async function catchChooser(frame: Frame, send: Send, click: () => Promise<void>): Promise<boolean> {
  const ending = new AbortController();
  const opened = new Promise<{ backendNodeId?: number }>((resolve) =>
    onProtocolEvent(frame.tabId, 'Page.fileChooserOpened', ending.signal, resolve),
  );
  try {
    await send('Page.setInterceptFileChooserDialog', { enabled: true });
    await click();
    const backendNodeId = (await Promise.race([opened, delay(CHOOSER_LIMIT_MS, frame.signal)]))?.backendNodeId;
    if (backendNodeId === undefined) return false;
    const { object } = await send<{ object: { objectId: string } }>('DOM.resolveNode', { backendNodeId });
    const event = `deckhand-${crypto.randomUUID()}`;
    await callEngine(frame, 'expectInput', event);
    await send('Runtime.callFunctionOn', {
      objectId: object.objectId,
      functionDeclaration: 'function (type) { dispatchEvent(new FocusEvent(type, { relatedTarget: this })); }',
      arguments: [{ value: event }],
    });
    return true;
  } finally {
    ending.abort();
    await send('Page.setInterceptFileChooserDialog', { enabled: false }).catch(() => undefined);
  }
}

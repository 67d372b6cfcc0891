import { handle } from '../core/endpoints/endpoint';
import {
  generate,
  type Generated,
  type Generation,
  passDelta,
  stopGenerating,
  unloadModel,
} from '../core/endpoints/embedded';
import { call } from './messaging';
import { callOffscreen } from './offscreen';

const listeners = new Map<string, (delta: string) => void>();

export const deltaHandler = handle(passDelta, ({ id, delta }) => {
  listeners.get(id)?.(delta);
  return listeners.has(id);
});

export async function generateOffscreen(
  generation: Omit<Generation, 'id'>,
  signal: AbortSignal,
  onDelta: (delta: string) => void,
): Promise<Generated> {
  signal.throwIfAborted();
  const id = crypto.randomUUID();
  const stop = (): void => {
    listeners.delete(id);
    // If the page is not listening yet, it learns of the stop when its first piece is turned away.
    call(stopGenerating, { id }).catch(() => undefined);
  };
  listeners.set(id, onDelta);
  signal.addEventListener('abort', stop);
  try {
    return await callOffscreen(generate, { ...generation, id });
  } finally {
    listeners.delete(id);
    signal.removeEventListener('abort', stop);
  }
}

export async function unloadOffscreen(): Promise<void> {
  if (await chrome.offscreen.hasDocument()) await callOffscreen(unloadModel, {});
}

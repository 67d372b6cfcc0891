import { call } from '../../browser/messaging';
import { createQueue } from '../../lib/async';
import { handle } from '../../core/endpoints/endpoint';
import {
  generate,
  type Generated,
  type Generation,
  measureSpeed,
  passDelta,
  stopGenerating,
  unloadModel,
} from '../../core/endpoints/embedded';
import { modelParts } from '../../lib/model-folder';
import type { Engine } from '../chat/engine';

/** The page outlives this when the encoder is in use. */
const IDLE_MS = 5 * 60_000;

const inTurn = createQueue();
const underWay = new Map<string, AbortController>();
let loaded: { key: string; engine: Engine } | undefined;
let idleTimer: ReturnType<typeof setTimeout> | undefined;

async function unload(): Promise<void> {
  await loaded?.engine.close();
  loaded = undefined;
}

async function engineFor({ model, window }: Generation): Promise<Engine> {
  const key = `${window} ${model}`;
  if (loaded?.key === key && loaded.engine.isOpen) return loaded.engine;
  await unload();
  const { Engine } = await import('../chat/engine');
  loaded = { key, engine: new Engine(new Blob(await modelParts(model)), window) };
  return loaded.engine;
}

async function respond(generation: Generation): Promise<Generated> {
  const { id } = generation;
  const stop = new AbortController();
  const inOrder = createQueue();
  let unsent: string | undefined;
  /** Pieces that come while a message is on its way go together in the next. */
  function pass(piece: string): Promise<void> {
    unsent = (unsent ?? '') + piece;
    return inOrder(async () => {
      const delta = unsent;
      unsent = undefined;
      // A worker that has restarted no longer knows the request. The model stays loaded for its next one.
      if (delta !== undefined && !(await call(passDelta, { id, delta }).catch(() => false))) stop.abort();
    });
  }
  underWay.set(id, stop);
  try {
    const generated = await inTurn(async () => (await engineFor(generation)).generate(generation, stop.signal, pass));
    await pass('');
    return generated;
  } finally {
    underWay.delete(id);
    clearTimeout(idleTimer);
    idleTimer = setTimeout(() => void inTurn(unload), IDLE_MS);
  }
}

export default [
  handle(generate, respond),
  handle(stopGenerating, ({ id }) => underWay.get(id)?.abort()),
  handle(unloadModel, unload),
  handle(measureSpeed, () => inTurn(async () => (await import('../chat/speed')).measure())),
];

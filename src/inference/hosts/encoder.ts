import files from 'virtual:encoder-files';
import { createQueue } from '../../core/async';
import { handle } from '../../core/endpoint';
import { embedTexts, forgetVectors, packVector } from '../../core/endpoints/encoder';
import type { ThreadReply } from '../encoder/thread';

/** About 20 MB of vectors. */
const CACHE_SIZE = 10_000;

const cache = new Map<string, string>();
const inTurn = createQueue();
let thread: Worker | undefined;

/** In a thread of its own, since this page shares its main thread with the side panel. */
function compute(text: string): Promise<Float32Array> {
  const worker = (thread ??= new Worker(new URL('../encoder/thread.ts', import.meta.url), { type: 'module' }));
  return new Promise((resolve, reject) => {
    const fail = (message: string): void => {
      worker.terminate();
      thread = undefined;
      reject(new Error(message));
    };
    worker.onmessage = ({ data }: MessageEvent<ThreadReply>) =>
      'error' in data ? fail(data.error) : resolve(data.vector);
    worker.onerror = (event) => fail(event.message || 'The encoder did not start.');
    worker.postMessage({ files, text });
  });
}

async function vectorOf(text: string): Promise<string> {
  const vector = cache.get(text) ?? packVector(await compute(text));
  cache.delete(text);
  cache.set(text, vector);
  if (cache.size > CACHE_SIZE) cache.delete(cache.keys().next().value!);
  return vector;
}

export default [
  handle(embedTexts, ({ texts }) => Promise.all(texts.map((text) => inTurn(() => vectorOf(text))))),
  handle(forgetVectors, () => inTurn(async () => cache.clear())),
];

import { abortable } from '../core/async';
import { EMBED_BATCH, EMBED_CHARACTERS, embedTexts, forgetVectors, unpackVector } from '../core/endpoints/encoder';
import { messageOf } from '../core/errors';
import { logger } from '../core/log';
import { call } from './messaging';
import { callOffscreen } from './offscreen';

const log = logger('encoder');

/** Undefined where the encoder cannot run, so that matching falls back to words. */
export async function embedOffscreen(texts: string[], signal?: AbortSignal): Promise<Float32Array[] | undefined> {
  const vectors: Float32Array[] = [];
  try {
    for (let start = 0; start < texts.length; start += EMBED_BATCH) {
      const batch = texts.slice(start, start + EMBED_BATCH).map((text) => text.slice(0, EMBED_CHARACTERS));
      const reply = callOffscreen(embedTexts, { texts: batch });
      vectors.push(...(await (signal ? abortable(reply, signal) : reply)).map(unpackVector));
    }
    return vectors;
  } catch (error) {
    signal?.throwIfAborted();
    log('failed:', messageOf(error));
    return undefined;
  }
}

export async function forgetEmbeddings(): Promise<void> {
  // The page may be closing, or still opening: either way it holds nothing.
  if (await chrome.offscreen.hasDocument()) await call(forgetVectors, {}).catch(() => undefined);
}

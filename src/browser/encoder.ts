import { abortable } from '../lib/async';
import type { Comprehension } from '../core/models/comprehension';
import {
  EMBED_BATCH,
  EMBED_CHARACTERS,
  embedTexts,
  findSpan,
  forgetVectors,
  judgeRelevance,
  tagRequest,
  unpackVector,
  weighControl,
} from '../core/endpoints/encoder';
import { textsOfControl } from '../core/models/control-words';
import { messageOf } from '../core/app/errors';
import { logger } from '../lib/log';
import { call } from './messaging';
import { callOffscreen } from './offscreen';

const log = logger('encoder');

const cut = (text: string): string => text.slice(0, EMBED_CHARACTERS);

/** Undefined where a model cannot run, so that its caller falls back to words. */
async function unlessItFails<Reply>(reply: Promise<Reply>, signal?: AbortSignal): Promise<Reply | undefined> {
  try {
    return await (signal ? abortable(reply, signal) : reply);
  } catch (error) {
    signal?.throwIfAborted();
    log('failed:', messageOf(error));
    return undefined;
  }
}

export async function embedOffscreen(
  texts: string[],
  signal?: AbortSignal,
  anyLanguage?: boolean,
): Promise<Float32Array[] | undefined> {
  const vectors: Float32Array[] = [];
  for (let start = 0; start < texts.length; start += EMBED_BATCH) {
    const batch = texts.slice(start, start + EMBED_BATCH).map(cut);
    const packed = await unlessItFails(callOffscreen(embedTexts, { texts: batch, anyLanguage }), signal);
    if (!packed) return undefined;
    vectors.push(...packed.map(unpackVector));
  }
  return vectors;
}

export const relevanceOffscreen: Comprehension['relevance'] = (question, passages, signal) =>
  unlessItFails(callOffscreen(judgeRelevance, { question: cut(question), passages: passages.map(cut) }), signal);

export const findSpanOffscreen: Comprehension['findSpan'] = (question, heading, passage, signal) =>
  unlessItFails(
    callOffscreen(findSpan, { question: cut(question), heading: cut(heading), passage: cut(passage) }),
    signal,
  );

export const tagOffscreen: Comprehension['tag'] = (request, signal) =>
  unlessItFails(callOffscreen(tagRequest, { request }), signal);

export const weighControlOffscreen: Comprehension['weighControl'] = (words, signal) =>
  unlessItFails(callOffscreen(weighControl, { parts: textsOfControl(words).map(cut) }), signal);

export async function forgetEmbeddings(): Promise<void> {
  // The page may be closing, or still opening: either way it holds nothing.
  if (await chrome.offscreen.hasDocument()) await call(forgetVectors, {}).catch(() => undefined);
}

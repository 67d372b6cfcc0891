import { z } from 'zod';
import type { Span } from '../models/comprehension';
import type { ControlChances } from '../models/control-words';
import { LONGEST_TAGGED, type TaggedRequest } from '../models/tagged-request';
import { endpoint } from './endpoint';

/** Small enough for Stop, and another caller's turn, to come soon. */
export const EMBED_BATCH = 32;
/** The encoder reads 256 tokens at most, which this covers. */
export const EMBED_CHARACTERS = 2000;

const words = z.string().max(EMBED_CHARACTERS);

/** Replies with packed vectors, since messages carry only JSON. */
export const embedTexts = endpoint<string[]>()(
  'encoder.embed',
  z.object({ texts: z.array(words).max(EMBED_BATCH), anyLanguage: z.boolean().optional() }),
  'offscreen',
);

export const judgeRelevance = endpoint<number[]>()(
  'encoder.relevance',
  z.object({ question: words, passages: z.array(words).max(EMBED_BATCH) }),
  'offscreen',
);

export const findSpan = endpoint<Span>()(
  'encoder.findSpan',
  z.object({ question: words, heading: words, passage: words }),
  'offscreen',
);

export const tagRequest = endpoint<TaggedRequest>()(
  'encoder.tag',
  z.object({ request: z.string().min(1).max(LONGEST_TAGGED) }),
  'offscreen',
);

export const weighControl = endpoint<ControlChances>()(
  'encoder.weighControl',
  z.object({ parts: z.array(words) }),
  'offscreen',
);

/** Replies once the download has begun or gone on; its progress is in the stored row. */
export const downloadMultilingual = endpoint()('encoder.download', z.object({}));
export const deleteMultilingual = endpoint()('encoder.delete', z.object({}));
/** Marks as paused a download whose worker has since stopped. */
export const settleMultilingual = endpoint()('encoder.settle', z.object({}));
/** Makes the model of the downloaded weights. */
export const convertMultilingual = endpoint()('encoder.convert', z.object({}), 'offscreen');

export const forgetVectors = endpoint()('encoder.forget', z.object({}), 'offscreen');

export function packVector(vector: Float32Array): string {
  return btoa(String.fromCharCode(...new Uint8Array(vector.buffer, vector.byteOffset, vector.byteLength)));
}

export function unpackVector(packed: string): Float32Array {
  const characters = atob(packed);
  const bytes = new Uint8Array(characters.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = characters.charCodeAt(i);
  return new Float32Array(bytes.buffer);
}

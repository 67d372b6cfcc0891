import { z } from 'zod';
import { endpoint } from '../endpoint';

/** Small enough for Stop, and another caller's turn, to come soon. */
export const EMBED_BATCH = 32;
/** The encoder reads 256 tokens at most, which this covers. */
export const EMBED_CHARACTERS = 2000;

/** Replies with packed vectors, since messages carry only JSON. */
export const embedTexts = endpoint<string[]>()(
  'encoder.embed',
  z.object({ texts: z.array(z.string().max(EMBED_CHARACTERS)).max(EMBED_BATCH) }),
  'offscreen',
);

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

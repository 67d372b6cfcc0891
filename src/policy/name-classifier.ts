import type { Encoder } from '../core/models/encoder';
import type { Consequence } from './acts';
import { consequenceAmong, featuresFrom } from './classifier';
import WEIGHTS from './name-weights.json' with { type: 'json' };

/** A name asks where its chance of being harmless is below this. A button that is known to do some deed has less excuse. */
export const HARMLESS_ENOUGH = { control: 0.2, deed: 0.5 };

/** The encoder hears topics more than verbs, so a name's first and last words are heard by themselves too. */
export async function featuresOfName(
  name: string,
  encoder: Encoder,
  signal?: AbortSignal,
): Promise<Float32Array | undefined> {
  // Code knows better what a price on a control means.
  const words = name.toLowerCase().match(/\p{L}[\p{L}'’-]*/gu) ?? [];
  return featuresFrom(await encoder.embed([words.join(' '), words[0] ?? '', words.at(-1) ?? ''], signal));
}

/** What a control of this name would do. */
export async function consequenceNamed(
  name: string,
  enough: number,
  encoder: Encoder,
  signal?: AbortSignal,
): Promise<Consequence | undefined> {
  const features = await featuresOfName(name, encoder, signal);
  return features && consequenceAmong(features, enough, WEIGHTS);
}

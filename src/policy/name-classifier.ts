import { type Encoder, similarity } from '../core/models/encoder';
import type { Consequence } from './acts';
import WEIGHTS from './name-weights.json' with { type: 'json' };

/** For each kind, a weight for each feature. `npm run eval -- guard-names` trains them. */
export type Weights = Partial<Record<Consequence | 'harmless', number[]>>;

/** A name asks where its chance of being harmless is below this. A button that is known to do some deed has less excuse. */
export const HARMLESS_ENOUGH = { control: 0.2, deed: 0.5 };

/** The encoder hears topics more than verbs, so a name's first and last words are heard by themselves too. The last feature is the bias. */
export async function featuresOf(
  name: string,
  encoder: Encoder,
  signal?: AbortSignal,
): Promise<Float32Array | undefined> {
  // Code knows better what a price on a control means.
  const words = name.toLowerCase().match(/\p{L}[\p{L}'’-]*/gu) ?? [];
  const vectors = await encoder.embed([words.join(' '), words[0] ?? '', words.at(-1) ?? ''], signal);
  return vectors && Float32Array.of(...vectors.flatMap((vector) => [...vector]), 1);
}

export function chancesOf(features: Float32Array, weights: Weights): [kind: string, chance: number][] {
  const odds = Object.entries(weights).map(([kind, own]) => [kind, Math.exp(similarity(features, own))] as const);
  const total = odds.reduce((sum, [, each]) => sum + each, 0);
  return odds.map(([kind, each]) => [kind, each / total]);
}

export function consequenceAmong(
  features: Float32Array,
  enough: number,
  weights: Weights = WEIGHTS,
): Consequence | undefined {
  const chances = chancesOf(features, weights).sort((a, b) => b[1] - a[1]);
  const isHarmless = chances.some(([kind, chance]) => kind === 'harmless' && chance >= enough);
  return isHarmless ? undefined : (chances.find(([kind]) => kind !== 'harmless')?.[0] as Consequence);
}

/** What a control of this name would do, by a linear classifier over the encoder's vectors. */
export async function consequenceNamed(
  name: string,
  enough: number,
  encoder: Encoder,
  signal?: AbortSignal,
): Promise<Consequence | undefined> {
  const features = await featuresOf(name, encoder, signal);
  return features && consequenceAmong(features, enough);
}

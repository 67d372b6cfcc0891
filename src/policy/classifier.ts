import { similarity } from '../core/models/encoder';
import type { Consequence } from './acts';

/** For each kind, a weight for each feature. `npm run eval -- guard-names` trains them. */
export type Weights = Partial<Record<Consequence | 'harmless', number[]>>;

/** The vectors end to end. The last feature is the bias. */
export const featuresFrom = (vectors: Float32Array[] | undefined): Float32Array | undefined =>
  vectors && Float32Array.of(...vectors.flatMap((vector) => [...vector]), 1);

export function chancesOf(features: Float32Array, weights: Weights): [kind: string, chance: number][] {
  const odds = Object.entries(weights).map(([kind, own]) => [kind, Math.exp(similarity(features, own))] as const);
  const total = odds.reduce((sum, [, each]) => sum + each, 0);
  return odds.map(([kind, each]) => [kind, each / total]);
}

/** The likeliest consequence by a linear classifier, unless the chance of there being none is `enough`. */
export function consequenceAmong(features: Float32Array, enough: number, weights: Weights): Consequence | undefined {
  const chances = chancesOf(features, weights).sort((a, b) => b[1] - a[1]);
  const isHarmless = chances.some(([kind, chance]) => kind === 'harmless' && chance >= enough);
  return isHarmless ? undefined : (chances.find(([kind]) => kind !== 'harmless')?.[0] as Consequence);
}

import { withoutCardNumbers } from '../../lib/secrets';
import { placeOf } from '../../core/settings/providers';
import type { Provider } from '../provider';
import { withheld } from './candidate';
import type { ChainDependencies } from './chain';
import { hasStandingConsent } from './consent';

/** Gemini takes 100 texts a request at most. */
const BATCH = 64;
const BATCH_TIMEOUT_MS = 60_000;

function toUnit(vector: number[]): Float32Array {
  const length = Math.hypot(...vector) || 1;
  return Float32Array.from(vector, (component) => component / length);
}

async function inBatches(
  provider: Provider,
  texts: string[],
  sources: string[],
  stop: AbortSignal,
): Promise<number[][]> {
  const vectors: number[][] = [];
  for (let start = 0; start < texts.length; start += BATCH) {
    const batch = texts.slice(start, start + BATCH).map(withoutCardNumbers);
    const signal = AbortSignal.any([stop, AbortSignal.timeout(BATCH_TIMEOUT_MS)]);
    vectors.push(...((await provider.embed?.(batch, sources, signal)) ?? []));
  }
  return vectors;
}

/** It never falls back to a second provider, whose vectors could not be compared with the first one's. */
export async function embedTexts(
  dependencies: ChainDependencies,
  texts: string[],
  sources: string[],
  signal: AbortSignal,
): Promise<Float32Array[] | undefined> {
  const settings = await dependencies.settings.read();
  const config = settings.providers.find(
    (config) =>
      config.embeddingModel &&
      !withheld(config, settings, sources) &&
      (placeOf(config) !== 'cloud' || hasStandingConsent(config, settings)),
  );
  if (!config) return undefined;
  const vectors = await inBatches(dependencies.providers.get(config), texts, sources, signal).catch(() => []);
  signal.throwIfAborted();
  return vectors.length === texts.length ? vectors.map(toUnit) : undefined;
}

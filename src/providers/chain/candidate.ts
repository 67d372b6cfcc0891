import { abortable } from '../../lib/async';
import type { ModelProfile } from '../../core/endpoints/models';
import type { Settings } from '../../core/settings';
import { baseUrlOf, placeOf, type ProviderConfig } from '../../core/settings/providers';
import { ProviderFailure } from '../failure';
import { refusalOf } from '../network/rules';
import type { Provider, Traits } from '../provider';
import { text } from '../text';
import { sizeOf } from './model-size';

const TRAITS_TIMEOUT_SECONDS = 60;

export interface Candidate {
  config: ProviderConfig;
  provider: Provider;
  traits: Traits;
}

/** Why the settings rule a provider out. The gate would refuse too, but only after the user had been asked in vain. */
export function withheld(config: ProviderConfig, settings: Settings, sources?: string[]): ProviderFailure | undefined {
  const place = placeOf(config);
  if (place === 'device') return undefined;
  const refusal = refusalOf(baseUrlOf(config), { kind: 'model', sources, cloud: true }, settings);
  if (refusal) return new ProviderFailure('withheld', refusal.message);
  const isOff = place === 'cloud' && settings.cloudFallback === 'never';
  return isOff ? new ProviderFailure('withheld', text.cloudOff()) : undefined;
}

/** Rejects with the reason when the provider cannot be asked now. */
export async function toCandidate(config: ProviderConfig, provider: Provider): Promise<Candidate> {
  const deadline = AbortSignal.timeout(TRAITS_TIMEOUT_SECONDS * 1000);
  const found = await abortable(provider.traits(), deadline).catch((error: unknown) => {
    throw deadline.aborted ? new ProviderFailure('down', text.timedOut({ seconds: TRAITS_TIMEOUT_SECONDS })) : error;
  });
  const window = config.contextWindow ? Math.min(config.contextWindow, found.longestWindow ?? Infinity) : found.window;
  const traits = { ...found, window, vision: config.vision ?? found.vision };
  return { config, provider, traits };
}

export function profileOf({ config, traits }: Candidate): ModelProfile {
  const { parameters, window, vision } = traits;
  return { size: sizeOf(config, traits), parameters, window, vision };
}

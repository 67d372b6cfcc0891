import { z } from 'zod';
import { endpoint } from '../endpoint';
import type { Run } from '../run';
import type { Place } from '../settings/providers';

export type ModelState = 'ready' | 'downloadable' | 'downloading' | 'none';

export interface ProviderStatus {
  /** Its place in the `providers` setting. */
  position: number;
  name: string;
  place: Place;
  state: ModelState;
  /** Why it cannot answer. */
  reason?: string;
}

export interface ModelStatus {
  /** The best of the providers' states. */
  state: ModelState;
  providers: ProviderStatus[];
}

/** Sends nothing beyond the device, so a cloud model is `ready` once it is set up and allowed. */
export const modelStatus = endpoint<ModelStatus>()('models.status', z.object({}));

/** The model for "Try with …": the first that is ready after the last one that answered in the run. */
export function nextModel(status: ModelStatus, run: Pick<Run, 'modelCalls'>): ProviderStatus | undefined {
  const last = run.modelCalls.at(-1);
  return last && status.providers.find(({ position, state }) => position > last.position && state === 'ready');
}

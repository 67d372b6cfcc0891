import { z } from 'zod';
import { endpoint } from './endpoint';
import type { ListedModel, ModelCapacity } from '../models/model';
import type { Preset } from '../models/model-presets';
import type { Run } from '../runs/run';
import { type Place, providerConfig } from '../settings/providers';

export type ModelState = 'ready' | 'downloadable' | 'downloading' | 'none';

/** What Deckhand takes a model to be, from the settings and from what its server says. */
export interface ModelProfile {
  size: ModelCapacity['size'];
  parameters?: number;
  window?: number;
  vision?: boolean;
}

export interface ProviderStatus {
  /** Its place in the `providers` setting. */
  position: number;
  name: string;
  place: Place;
  state: ModelState;
  /** Why it cannot answer. */
  reason?: string;
  profile?: ModelProfile;
}

export interface ModelStatus {
  /** The best of the providers' states. */
  state: ModelState;
  providers: ProviderStatus[];
}

/** Sends nothing beyond the device, so a cloud model is `ready` once it is set up and allowed. */
export const modelStatus = endpoint<ModelStatus>()('models.status', z.object({}));

export interface ConnectionReport extends ModelProfile {
  ms: number;
  /** False when it had to be told the reply's format in words. */
  takesSchema: boolean;
}

export interface FoundServer extends Preset {
  models: [string, ...string[]];
}

export const listProviderModels = endpoint<ListedModel[]>()('models.list', providerConfig);
/** Fails with a message that names the fix. */
export const testProvider = endpoint<ConnectionReport>()('models.test', providerConfig);
export const findLocalServers = endpoint<FoundServer[]>()('models.findLocal', z.object({}));

/** The model for "Try with …": the first that is ready after the last one that answered in the run. */
export function nextModel(status: ModelStatus, run: Pick<Run, 'modelCalls'>): ProviderStatus | undefined {
  // A task that needed no call was still led by the first model's size.
  const last = run.modelCalls.at(-1) ?? status.providers.find(({ state }) => state === 'ready');
  return last && status.providers.find(({ position, state }) => position > last.position && state === 'ready');
}

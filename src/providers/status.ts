import type { ModelState, ModelStatus, ProviderStatus } from '../core/endpoints/models';
import { toFailure } from '../core/app/errors';
import { modelNameOf, placeOf } from '../core/settings/providers';
import { profileOf, toCandidate, withheld } from './chain/candidate';
import type { ChainDependencies } from './chain/chain';

const BEST_FIRST: ModelState[] = ['ready', 'downloading', 'downloadable'];

export async function statusOf(dependencies: ChainDependencies): Promise<ModelStatus> {
  const settings = await dependencies.settings.read();
  const providers = await Promise.all(
    settings.providers.map(async (config, position): Promise<ProviderStatus> => {
      const identity = { position, name: modelNameOf(config), place: placeOf(config) };
      try {
        const refusal = withheld(config, settings);
        if (refusal) throw refusal;
        const candidate = await toCandidate(config, dependencies.providers.get(config));
        return { ...identity, state: 'ready', profile: profileOf(candidate) };
      } catch (error) {
        const { code, message } = toFailure(error);
        return {
          ...identity,
          state: code === 'downloadable' || code === 'downloading' ? code : 'none',
          reason: message,
        };
      }
    }),
  );
  const state = BEST_FIRST.find((best) => providers.some((provider) => provider.state === best)) ?? 'none';
  return { state, providers };
}

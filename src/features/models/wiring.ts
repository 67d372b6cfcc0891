import { generateOffscreen } from '../../browser/embedded-runtime';
import { keepingAlive } from '../../browser/keep-alive';
import { guessLanguage } from '../../browser/language';
import { hideOriginFrom } from '../../browser/origin-header';
import { handle } from '../../core/endpoints/endpoint';
import { findLocalServers, listProviderModels, modelStatus, testProvider } from '../../core/endpoints/models';
import type { Supplier } from '../../core/app/feature';
import { LOCAL_PRESETS } from '../../core/models/model-presets';
import { Chain, type ChainDependencies } from '../../providers/chain/chain';
import { TrackRecord } from '../../providers/chain/track-record';
import { createNetwork } from '../../providers/network/gate';
import { ProviderRegistry } from '../../providers/registry';
import { findServers, listModels, testConnection } from '../../providers/setup';
import { statusOf } from '../../providers/status';
import { readMeta, writeMeta } from '../../store/meta';
import { storedModels } from '../../store/model-shelf';
import { privacyLog } from '../../store/privacy-log';
import { readSettings, updateSettings } from '../../store/settings';

export default function models(): Supplier<'models' | 'network'> {
  const network = createNetwork({ rules: readSettings, log: privacyLog });
  const runtime = { models: storedModels, generate: generateOffscreen };
  const providers = new ProviderRegistry({ network, hideOriginFrom, runtime });
  const dependencies: ChainDependencies = {
    settings: { read: readSettings, update: updateSettings },
    providers,
    network,
    record: new TrackRecord({ read: readMeta, write: writeMeta }),
    guessLanguage,
  };
  return {
    services: { network, models: { for: (caller) => new Chain(dependencies, caller) } },
    handlers: [
      handle(modelStatus, () => statusOf(dependencies)),
      handle(listProviderModels, (config) => listModels(dependencies, config)),
      handle(testProvider, (config) => keepingAlive(testConnection(dependencies, config))),
      handle(findLocalServers, () => findServers(dependencies, LOCAL_PRESETS)),
    ],
    erase: () => providers.clear(),
  };
}

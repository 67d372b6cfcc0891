import { detectLanguage } from '../../browser/language';
import { hideOriginFrom } from '../../browser/origin-header';
import { handle } from '../../core/endpoint';
import { modelStatus } from '../../core/endpoints/models';
import type { Feature } from '../../core/feature';
import { Chain, type ChainDependencies } from '../../providers/chain/chain';
import { TrackRecord } from '../../providers/chain/track-record';
import { createNetwork } from '../../providers/network/gate';
import { ProviderRegistry } from '../../providers/registry';
import { statusOf } from '../../providers/status';
import { readMeta, writeMeta } from '../../store/meta';
import { privacyLog } from '../../store/privacy-log';
import { readSettings, updateSettings } from '../../store/settings';

export default function models(): Feature {
  const network = createNetwork({ rules: readSettings, log: privacyLog });
  const providers = new ProviderRegistry({ network, hideOriginFrom });
  const dependencies: ChainDependencies = {
    settings: { read: readSettings, update: updateSettings },
    providers,
    record: new TrackRecord({ read: readMeta, write: writeMeta }),
    detectLanguage,
  };
  return {
    services: { network, models: { for: (caller) => new Chain(dependencies, caller) } },
    handlers: [handle(modelStatus, () => statusOf(dependencies))],
    erase: () => providers.clear(),
  };
}

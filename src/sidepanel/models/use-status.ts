import { signal } from '@preact/signals';
import { useEffect, useState } from 'preact/hooks';
import { call } from '../../browser/messaging';
import { type ModelStatus, modelStatus } from '../../core/endpoints/models';
import { storedModels } from '../../store/model-shelf';
import { settings } from '../state/settings';
import { useLiveQuery } from '../ui/hooks';

const revision = signal(0);

export const refreshStatus = (): void => void revision.value++;

/** Asked for again when the settings or the stored models change, and when the user comes back to the panel. */
export function useModelStatus(): ModelStatus | undefined {
  const [status, setStatus] = useState<ModelStatus>();
  const files = useLiveQuery(storedModels)?.map(({ name, state }) => [name, state]) ?? [];
  const { providers, localOnly, cloudFallback } = settings.value;
  useEffect(() => {
    let isCurrent = true;
    call(modelStatus, {}).then(
      (next) => isCurrent && setStatus(next),
      () => isCurrent && setStatus(undefined),
    );
    addEventListener('focus', refreshStatus);
    return () => {
      isCurrent = false;
      removeEventListener('focus', refreshStatus);
    };
  }, [JSON.stringify([providers, localOnly, cloudFallback, files]), revision.value]);
  return status;
}

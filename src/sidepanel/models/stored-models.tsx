import { Pause, Play, Trash2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { call } from '../../browser/messaging';
import { formatBytes } from '../../lib/bytes';
import type { StoredModel } from '../../core/models/embedded';
import { deleteModel, downloadModel, pauseDownload, settleDownloads } from '../../core/endpoints/embedded';
import { catalogue } from '../../lib/text';
import { storedModels } from '../../store/model-shelf';
import { Button, IconButton } from '../ui/button';
import { useLiveQuery } from '../ui/hooks';
import { Notice } from '../ui/notice';
import { Progress } from '../ui/progress';
import { attempt } from '../ui/toast';

const text = catalogue('models.stored', {
  progress: '{received} of {size}',
  secondsLeft: '{progress}, {count} s left',
  minutesLeft: '{progress}, {count} min left',
  paused: 'Paused at {progress}',
  checking: 'Checking the file',
  verified: '{size} · Matches the hub’s hash',
  unverified: '{size} · The hub gave no hash to check it against',
  imported: '{size} · From your disk',
  pause: 'Pause {name}',
  resume: 'Resume {name}',
  delete: 'Delete {name}',
  confirm: 'Delete the file',
  keep: 'Keep it',
});

const SETTLE_EVERY_MS = 5000;

function progressLabel({ state, size, received, secondsLeft }: StoredModel): string {
  const progress = text.progress({ received: formatBytes(received), size: formatBytes(size) });
  if (state === 'paused') return text.paused({ progress });
  if (secondsLeft === undefined) return progress;
  if (secondsLeft < 90) return text.secondsLeft({ progress, count: Math.ceil(secondsLeft) });
  return text.minutesLeft({ progress, count: Math.round(secondsLeft / 60) });
}

export function Condition({ model }: { model: StoredModel }): JSX.Element {
  const { state, size, received, url, sha256 } = model;
  if (state === 'checking') return <Progress label={text.checking()} />;
  if (state !== 'ready') return <Progress label={progressLabel(model)} value={received / size} />;
  const downloaded = sha256 ? text.verified : text.unverified;
  return <p class="text-xs text-muted">{(url ? downloaded : text.imported)({ size: formatBytes(size) })}</p>;
}

function Row({ model }: { model: StoredModel }): JSX.Element {
  const { name, state, url, problem } = model;
  const [isConfirming, setConfirming] = useState(false);
  return (
    <li class="flex flex-col gap-1.5 rounded-lg border p-2.5">
      <div class="flex items-center gap-1">
        <span class="min-w-0 grow font-medium wrap-anywhere">{name}</span>
        {url && state === 'fetching' && (
          <IconButton
            small
            icon={Pause}
            label={text.pause({ name })}
            onClick={() => attempt(() => call(pauseDownload, { name }))}
          />
        )}
        {url && state === 'paused' && (
          <IconButton
            small
            icon={Play}
            label={text.resume({ name })}
            onClick={() => attempt(() => call(downloadModel, { url }))}
          />
        )}
        <IconButton small icon={Trash2} label={text.delete({ name })} onClick={() => setConfirming(true)} />
      </div>
      {(!problem || model.received > 0) && <Condition model={model} />}
      {problem && <Notice tone="error">{problem}</Notice>}
      {isConfirming && (
        <div class="flex gap-2">
          <Button small variant="danger" onClick={() => attempt(() => call(deleteModel, { name }))}>
            {text.confirm()}
          </Button>
          <Button small onClick={() => setConfirming(false)}>
            {text.keep()}
          </Button>
        </div>
      )}
    </li>
  );
}

/** A transfer dies with its worker, and leaves a row that still says it is under way. */
export function useSettling(models: StoredModel[], endpoint: typeof settleDownloads): void {
  const isBusy = models.some(({ state }) => state === 'fetching' || state === 'checking');
  useEffect(() => {
    if (!isBusy) return;
    const settle = (): void => void call(endpoint, {}).catch(() => undefined);
    settle();
    const timer = setInterval(settle, SETTLE_EVERY_MS);
    return () => clearInterval(timer);
  }, [isBusy]);
}

export function StoredModels(): JSX.Element {
  const models = useLiveQuery(storedModels) ?? [];
  useSettling(models, settleDownloads);
  return (
    <ul class="flex flex-col gap-2 empty:hidden">
      {models.map((model) => (
        <Row key={model.name} model={model} />
      ))}
    </ul>
  );
}

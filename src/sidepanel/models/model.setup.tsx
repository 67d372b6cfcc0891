import type { JSX } from 'preact';
import { call } from '../../browser/messaging';
import type { SpeedReport } from '../../core/models/embedded';
import { testSpeed } from '../../core/endpoints/embedded';
import { findLocalServers, type FoundServer } from '../../core/endpoints/models';
import { settings } from '../state/settings';
import { Notice } from '../ui/notice';
import { TaskButton } from '../ui/task-button';
import { useTask } from '../ui/use-task';
import { FoundServers } from './found-servers';
import { NanoDownload } from './nano-download';
import { isUsable, SpeedVerdict } from './speed-verdict';
import { StoredModels } from './stored-models';
import { SuggestedModels } from './suggested-models';
import { text } from './text';
import { useModelStatus } from './use-status';

interface Findings {
  servers: FoundServer[];
  speed?: SpeedReport;
}

/** A running server beats a model in the browser, so the speed is tested only where there is none. */
async function survey(): Promise<Findings> {
  const servers = await call(findLocalServers, {});
  return { servers, speed: servers.length > 0 ? undefined : await call(testSpeed, {}) };
}

function WithoutNano(): JSX.Element {
  const task = useTask<Findings>();
  const { servers, speed } = task.result ?? {};
  return (
    <div class="flex flex-col gap-2">
      <p class="text-muted">{text.noneReady()}</p>
      <TaskButton task={task} work={survey}>
        {text.findBest()}
      </TaskButton>
      {servers ? <FoundServers servers={servers} /> : <p class="text-xs text-muted">{text.findBestHint()}</p>}
      {speed && <SpeedVerdict report={speed} />}
      {speed && isUsable(speed) && <SuggestedModels />}
      <StoredModels />
    </div>
  );
}

/** Leads to the best private option: Nano, a local server, a model in the browser, or commands alone. */
export default function ModelSetup(): JSX.Element {
  const status = useModelStatus();
  if (!status) return <p class="text-muted">{text.checking()}</p>;
  const ready = status.providers.find(({ state }) => state === 'ready');
  if (ready)
    return <Notice tone="success">{text.readyNotice({ model: ready.name, place: text[ready.place]() })}</Notice>;
  const nano = status.providers.find(({ position }) => settings.value.providers[position]?.kind === 'nano');
  return nano && nano.state !== 'none' ? <NanoDownload isUnderWay={nano.state === 'downloading'} /> : <WithoutNano />;
}

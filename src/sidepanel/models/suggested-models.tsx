import { Download } from 'lucide-preact';
import type { JSX } from 'preact';
import { call } from '../../browser/messaging';
import { formatBytes } from '../../lib/bytes';
import { downloadModel } from '../../core/endpoints/embedded';
import { SUGGESTED_MODELS, type SuggestedModel } from '../../core/models/model-presets';
import { storedModels } from '../../store/model-shelf';
import { useLiveQuery } from '../ui/hooks';
import { TaskButton } from '../ui/task-button';
import { useTask } from '../ui/use-task';
import { text } from './text';

function Suggestion({ name, url, bytes, licence }: SuggestedModel): JSX.Element {
  const task = useTask<void>();
  return (
    <li class="flex flex-wrap items-center justify-between gap-2">
      <div>
        {url === SUGGESTED_MODELS[0]?.url ? text.recommended({ name }) : name}
        <p class="text-xs text-muted">
          {formatBytes(bytes)} · {licence}
        </p>
      </div>
      <TaskButton
        small
        icon={Download}
        aria-label={text.downloadNamed({ name })}
        task={task}
        work={() => call(downloadModel, { url })}
      >
        {text.download()}
      </TaskButton>
    </li>
  );
}

export function SuggestedModels(): JSX.Element {
  const stored = useLiveQuery(storedModels) ?? [];
  const missing = SUGGESTED_MODELS.filter(({ url }) => !stored.some((model) => model.url === url));
  return (
    <ul class="flex flex-col gap-2 empty:hidden">
      {missing.map((model) => (
        <Suggestion key={model.url} {...model} />
      ))}
    </ul>
  );
}

import { NotebookText } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { call } from '../../browser/messaging';
import { testObsidian } from '../../core/endpoints/integrations';
import { hasObsidian } from '../../core/settings/integrations';
import { readSyncState } from '../../store/notes';
import { settings } from '../state';
import { IconButton } from '../ui/button';
import { useLiveQuery } from '../ui/hooks';
import { attempt, toast } from '../ui/toast';
import { text } from './text';

function ConnectionState(): JSX.Element {
  const { status, waiting = 0 } = useLiveQuery(readSyncState) ?? {};
  // The test stores its result, which the query above then shows.
  useEffect(() => void call(testObsidian, {}).catch(() => undefined), [JSON.stringify(settings.value.obsidian)]);
  const offline = waiting > 0 ? text.obsidianWaiting() : text.obsidianOffline();
  const [label, colour] = !status
    ? [text.obsidianChecking(), 'bg-muted']
    : status.problem
      ? [offline, 'bg-danger']
      : [text.obsidianConnected(), 'bg-success'];
  return (
    <IconButton
      icon={NotebookText}
      label={label}
      onClick={() => attempt(async () => toast(await call(testObsidian, {})))}
    >
      <span class={`absolute right-1 bottom-1 size-2 rounded-full ${colour}`} />
    </IconButton>
  );
}

export default function ObsidianHeader(): JSX.Element | null {
  return hasObsidian(settings.value) ? <ConnectionState /> : null;
}

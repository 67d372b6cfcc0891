import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { messageOf } from '../../core/app/errors';
import { nanoOptions, promptApi } from '../../core/models/nano';
import { catalogue } from '../../lib/text';
import { privacyLog } from '../../store/privacy-log';
import { settings } from '../state/settings';
import { Button } from '../ui/button';
import { Notice } from '../ui/notice';
import { Progress } from '../ui/progress';
import { refreshStatus } from './use-status';

const text = catalogue('models.nano', {
  offer:
    'Gemini Nano can run on this machine. Chrome downloads it once from Google: a few gigabytes. Commands work meanwhile.',
  localOnly: 'Turn off local-only in Settings for as long as the download takes.',
  download: 'Download Gemini Nano',
  downloading: 'Downloading Gemini Nano',
  preparing: 'Preparing Gemini Nano',
  failed: 'Chrome could not get Gemini Nano: {reason} It needs 22 GB of free disk and an unmetered connection.',
});

/** Outside the component, since the download goes on while another view is shown. */
const progress = signal<number>();
const problem = signal<string>();

/** Creating a session is what starts the download, or joins the one under way. */
async function follow(): Promise<void> {
  if (progress.value !== undefined) return;
  progress.value = 0;
  problem.value = undefined;
  try {
    const session = await promptApi()?.create({
      ...nanoOptions(),
      monitor: (monitor) => monitor.addEventListener('downloadprogress', ({ loaded }) => (progress.value = loaded)),
    });
    session?.destroy();
  } catch (error) {
    problem.value = text.failed({ reason: messageOf(error) });
  }
  progress.value = undefined;
  refreshStatus();
}

function start(): void {
  // First, while Chrome still counts the click as the user's gesture.
  void follow();
  void privacyLog.add({
    at: Date.now(),
    kind: 'download',
    host: 'Google (Gemini Nano)',
    sentBytes: 0,
    sites: [],
    route: 'outside',
  });
}

export function NanoDownload({ isUnderWay }: { isUnderWay: boolean }): JSX.Element {
  useEffect(() => void (isUnderWay && follow()), [isUnderWay]);
  const { localOnly } = settings.value;
  if (progress.value === 1) return <Progress label={text.preparing()} />;
  if (progress.value !== undefined) return <Progress label={text.downloading()} value={progress.value} />;
  return (
    <div class="flex flex-col gap-2">
      <p class="text-xs text-muted">
        {text.offer()} {localOnly && text.localOnly()}
      </p>
      <Button disabled={localOnly} onClick={start}>
        {text.download()}
      </Button>
      {problem.value && <Notice tone="error">{problem.value}</Notice>}
    </div>
  );
}

import { Hand } from 'lucide-preact';
import type { JSX } from 'preact';
import { call } from '../../browser/messaging';
import { startLesson } from '../../core/endpoints/routines';
import { LESSON, type Lesson } from '../../core/routines/recipe';
import type { Run } from '../../core/runs/run';
import { readMeta } from '../../store/meta';
import { RecordingBar, useRecording } from '../routines/recording-bar';
import { windowId } from '../state';
import { Button } from '../ui/button';
import { useLiveQuery } from '../ui/hooks';
import { attempt } from '../ui/toast';
import { text } from './text';

export const order = 10;

function Offer({ run }: { run: Run }): JSX.Element {
  const recording = useRecording();
  const lesson = useLiveQuery(() => readMeta<Lesson>(LESSON));
  if (recording && lesson?.runId === run.id) {
    return (
      <div class="flex w-full flex-col gap-2">
        <p>{text.howToShow()}</p>
        <RecordingBar status={recording} />
      </div>
    );
  }
  const start = async (): Promise<void> => call(startLesson, { runId: run.id, windowId: await windowId() });
  return (
    <Button small icon={Hand} disabled={Boolean(recording)} onClick={() => attempt(start)}>
      {text.showMe()}
    </Button>
  );
}

/** Only a request in the user's own words can be lined up with what they show. */
export default function ShowMe({ run }: { run: Run }): JSX.Element | null {
  const isUnmet = run.state === 'failed' || (run.outcome === 'unconfirmed' && run.steps[0]?.action === 'explore');
  const isOwnWords = run.tier !== 'given' && !run.prompt.startsWith('/');
  const isQuestion = run.failure?.code === 'nothing-found' && run.steps[0]?.action === 'answer';
  return isUnmet && isOwnWords && !isQuestion && run.failure?.code !== 'blocked' ? <Offer run={run} /> : null;
}

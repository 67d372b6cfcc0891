import { Repeat } from 'lucide-preact';
import type { JSX } from 'preact';
import { call } from '../../browser/messaging';
import { draftFromRun } from '../../core/endpoints/routines';
import { savableSteps } from '../../core/routines/routine';
import type { Run } from '../../core/runs/run';
import { Button } from '../ui/button';
import { attempt } from '../ui/toast';
import { text } from './chat-text';
import { showRoutine } from './selection';

export default function SaveAsRoutine({ run }: { run: Run }): JSX.Element | null {
  // A mere answer has nothing to replay, and a replay is a routine already.
  if (!savableSteps(run).some(({ action, tag }) => action !== 'answer' && !tag)) return null;
  const save = async (): Promise<void> => showRoutine(await call(draftFromRun, { runId: run.id }));
  return (
    <Button small icon={Repeat} onClick={() => attempt(save)}>
      {text.save()}
    </Button>
  );
}

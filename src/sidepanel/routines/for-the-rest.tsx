import { Repeat } from 'lucide-preact';
import type { JSX } from 'preact';
import { step } from '../../core/actions/step';
import { call } from '../../browser/messaging';
import { finishRecording, repeatForRows } from '../../core/endpoints/routines';
import { routines } from '../../store/routines';
import { send } from '../state';
import { attempt, Button } from '../ui';
import { showRoutine } from './selection';
import { structureText as text } from './text';

/** Where no row was used, the recording is still kept, and shown as it is. */
async function doForTheRest(): Promise<void> {
  const routineId = await call(finishRecording, {});
  showRoutine(routineId);
  await call(repeatForRows, { routineId });
  const routine = await routines.get(routineId);
  if (!routine) throw new Error('The recording was not stored.');
  await send(text.forTheRest(), { steps: [step('runRoutine', { name: routine.name, forTheRest: true })] });
}

export function ForTheRest(): JSX.Element {
  return (
    <Button icon={Repeat} onClick={() => attempt(doForTheRest)}>
      {text.forTheRest()}
    </Button>
  );
}

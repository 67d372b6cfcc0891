import type { JSX } from 'preact';
import { call } from '../../browser/messaging';
import { discardRecording, finishRecording } from '../../core/endpoints/routines';
import { RECORDING_STATUS, type RecordingStatus } from '../../core/routines/recording';
import { readMeta } from '../../store/meta';
import { attempt, Button, useLiveQuery } from '../ui';
import { ForTheRest } from './for-the-rest';
import { showRoutine } from './selection';
import { text } from './text';

export const useRecording = (): RecordingStatus | undefined =>
  useLiveQuery(() => readMeta<RecordingStatus>(RECORDING_STATUS));

export function RecordingBar({ status }: { status: RecordingStatus }): JSX.Element {
  return (
    <div class="card flex flex-col gap-2 border-danger">
      <p role="status" class="flex items-center gap-2 font-medium">
        <span aria-hidden="true" class="size-2.5 animate-pulse rounded-full bg-danger" />
        {text.recording({ count: status.steps })}
      </p>
      <p class="text-xs text-muted">{status.isFull ? text.recordingFull() : text.recordingHint()}</p>
      <div class="flex flex-wrap gap-2">
        <Button variant="primary" onClick={() => attempt(async () => showRoutine(await call(finishRecording, {})))}>
          {text.finish()}
        </Button>
        <ForTheRest />
        <Button onClick={() => attempt(() => call(discardRecording, {}))}>{text.discard()}</Button>
      </div>
    </div>
  );
}

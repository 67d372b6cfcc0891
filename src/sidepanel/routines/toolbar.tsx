import { ArrowLeft, CircleDot } from 'lucide-preact';
import type { JSX } from 'preact';
import { call } from '../../browser/messaging';
import { startRecording } from '../../core/endpoints/routines';
import { windowId } from '../state';
import { attempt, Button, FileButton, IconButton } from '../ui';
import { importFile } from './commands';
import { RecordingBar, useRecording } from './recording-bar';
import { openRoutineId } from './selection';
import { text } from './text';

export function Toolbar({ isInRoutine }: { isInRoutine: boolean }): JSX.Element {
  const recording = useRecording();
  const record = async (): Promise<void> => call(startRecording, { windowId: await windowId() });
  return (
    <>
      <div class="flex gap-2">
        {isInRoutine && (
          <IconButton
            class="me-auto self-center"
            icon={ArrowLeft}
            label={text.back()}
            onClick={() => (openRoutineId.value = undefined)}
          />
        )}
        <Button icon={CircleDot} disabled={Boolean(recording)} onClick={() => attempt(record)}>
          {text.record()}
        </Button>
        <FileButton label={text.import()} accept=".json,application/json" onFile={importFile} />
      </div>
      {recording && <RecordingBar status={recording} />}
    </>
  );
}

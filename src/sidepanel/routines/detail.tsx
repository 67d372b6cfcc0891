import { Copy, Download, Trash2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { MAX_ROUTINE_NAME_LENGTH, type Routine } from '../../core/routines/routine';
import { attempt, Button, Field, IconButton, Notice } from '../ui';
import { Wordings } from '../teach/wordings';
import { Batches } from './batches';
import { duplicate, edit, exportRoutine, remove } from './commands';
import { History } from './history';
import { Parameters } from './parameters';
import { Results } from './results';
import { RunButton } from './run-button';
import { Schedules } from './schedules';
import { Steps } from './steps';
import { text } from './text';

function DraftNotice({ routine, notes }: { routine: Routine; notes: string[] }): JSX.Element {
  return (
    <Notice tone={notes.length > 0 ? 'warning' : 'info'}>
      <p>{text.review()}</p>
      <ul class="mt-1 list-disc space-y-1 ps-4 text-xs empty:hidden">
        {notes.map((note, index) => (
          <li key={index}>{note}</li>
        ))}
      </ul>
      <div class="mt-2 flex flex-wrap gap-2">
        <Button small onClick={() => edit(routine, () => ({ draft: undefined }))}>
          {text.keep()}
        </Button>
        <Button small variant="ghost" onClick={() => attempt(() => remove(routine))}>
          {text.discard()}
        </Button>
      </div>
    </Notice>
  );
}

export function RoutineDetail({ routine }: { routine: Routine }): JSX.Element {
  return (
    <>
      <h2 class="text-base font-semibold">{routine.name}</h2>
      {routine.draft && <DraftNotice routine={routine} notes={routine.draft.notes} />}
      <Field
        label={text.name()}
        value={routine.name}
        maxLength={MAX_ROUTINE_NAME_LENGTH}
        onCommit={(name) => name.trim() && edit(routine, () => ({ name }))}
      />
      <div class="flex items-center gap-1">
        <RunButton routine={routine} />
        <IconButton
          class="ms-auto"
          icon={Copy}
          label={text.duplicate()}
          onClick={() => attempt(() => duplicate(routine))}
        />
        <IconButton icon={Download} label={text.export()} onClick={() => exportRoutine(routine)} />
        <IconButton icon={Trash2} label={text.delete()} onClick={() => attempt(() => remove(routine))} />
      </div>
      <Wordings routine={routine} />
      <Steps routine={routine} />
      <Parameters routine={routine} />
      {routine.parameters.length > 0 && <Batches routine={routine} />}
      <Results routine={routine} />
      <Schedules routine={routine} />
      <History routine={routine} />
    </>
  );
}

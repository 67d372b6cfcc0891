import { step } from '../../core/actions/step';
import { call } from '../../browser/messaging';
import { decodeText } from '../../lib/decode-text';
import { checkSchedules, importRoutines, saveRoutine } from '../../core/endpoints/routines';
import { UserError } from '../../core/app/errors';
import { binaryKindOf } from '../../lib/file-kind';
import {
  type Arguments,
  formatVersionOf,
  MAX_ROUTINE_FILE_BYTES,
  type Routine,
  runCommand,
  withoutApprovals,
} from '../../core/routines/routine';
import { createQueue } from '../../lib/async';
import { addRoutines, removeRoutine, routines } from '../../store/routines';
import { send } from '../state';
import { attempt, download, fileName, toast } from '../ui';
import { stopBatchesOf } from './batch-commands';
import { openRoutineId } from './selection';
import { text } from './text';

const oneEditAtATime = createQueue();

/** Changes the routine as it is stored now, so that quick edits and a heal do not overwrite each other. */
export function edit({ id }: Routine, change: (current: Routine) => Partial<Routine>): Promise<boolean | undefined> {
  return oneEditAtATime(() =>
    attempt(async () => {
      const current = await routines.get(id);
      if (current) await call(saveRoutine, { routine: { ...current, ...change(current) } });
      return true;
    }),
  );
}

async function readText(file: File, limit: number): Promise<string> {
  if (file.size > limit) throw new UserError(text.fileTooLarge({ megabytes: limit / 2 ** 20 }), 'too-long');
  const bytes = new Uint8Array(await file.arrayBuffer());
  const kind = binaryKindOf(bytes);
  if (kind) throw new UserError(text.wrongKind({ kind }), 'bad-file');
  return decodeText(bytes);
}

export async function importFile(file: File): Promise<void> {
  const ids = await call(importRoutines, {
    fileName: file.name,
    content: await readText(file, MAX_ROUTINE_FILE_BYTES),
  });
  if (ids.length === 1) openRoutineId.value = ids[0];
  toast(text.imported({ count: ids.length }));
}

/** As a typed command wherever one can say it, so that a card number among the values is masked like any other. */
export function run({ name }: Routine, values: Arguments): void {
  const isQuotable = !/["“”\n]/.test([name, ...Object.values(values)].join(''));
  void send(runCommand(name, values), isQuotable ? {} : { steps: [step('runRoutine', { name, values })] });
}

export async function duplicate(routine: Routine): Promise<void> {
  const now = Date.now();
  const [copy] = await addRoutines([
    { ...routine, id: crypto.randomUUID(), approvals: [], createdAt: now, updatedAt: now },
  ]);
  openRoutineId.value = copy?.id;
}

export function exportRoutine(routine: Routine): void {
  const file = {
    format: 'deckhand',
    version: formatVersionOf([routine]),
    routines: [{ ...withoutApprovals(routine), draft: undefined }],
  };
  download(fileName(routine.name, 'json'), JSON.stringify(file, null, 2), 'application/json');
}

export async function remove({ id, name }: Routine): Promise<void> {
  await stopBatchesOf(id);
  const putBack = await removeRoutine(id);
  openRoutineId.value = undefined;
  async function undo(): Promise<void> {
    await putBack();
    await call(checkSchedules, {});
  }
  toast(text.deleted({ name }), { undo });
}

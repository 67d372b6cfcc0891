import { call } from '../../browser/messaging';
import { type Batch, MAX_BATCH_FILE_BYTES, type Selection } from '../../core/routines/batch';
import { toCsv } from '../../lib/csv';
import { decodeText } from '../../lib/decode-text';
import { createBatch, markBatchRows, startBatch, stopBatch } from '../../core/endpoints/routines';
import { UserError } from '../../core/app/errors';
import { binaryKindOf } from '../../lib/file-kind';
import type { Routine } from '../../core/routines/routine';
import { batches, removeBatch, rowsOf } from '../../store/batches';
import { attempt, download, fileName, toast } from '../ui';
import { runText as text, text as routineText } from './text';

export async function addBatch({ id: routineId, parameters }: Routine, file: File): Promise<void> {
  if (file.size > MAX_BATCH_FILE_BYTES)
    throw new UserError(routineText.fileTooLarge({ megabytes: MAX_BATCH_FILE_BYTES / 2 ** 20 }), 'too-long');
  const bytes = new Uint8Array(await file.arrayBuffer());
  const kind = binaryKindOf(bytes);
  if (kind && kind !== 'ZIP') throw new UserError(text.wrongKind({ kind }), 'bad-file');
  const { content, sheet } = kind
    ? await (await import('./read-workbook')).sheetAsCsv(bytes, parameters)
    : { content: decodeText(bytes) };
  await call(createBatch, { routineId, fileName: sheet ? `${file.name} (${sheet})` : file.name, content });
}

export const start = ({ id: batchId }: Batch, selection?: Selection): unknown =>
  attempt(() => call(startBatch, { batchId, ...selection }));

export const mark = ({ id: batchId }: Batch, indexes: number[], state: 'done' | 'skipped' | 'pending'): unknown =>
  attempt(() => call(markBatchRows, { batchId, indexes, state }));

export async function remove({ id, fileName: name }: Batch): Promise<void> {
  toast(routineText.deleted({ name }), { undo: await removeBatch(id) });
}

/** Resolves once each row in flight has been stored as it ended, so that Undo brings back the truth about it. */
export async function stopBatchesOf(routineId: string): Promise<void> {
  for (const batchId of await batches.where({ routineId }).primaryKeys()) await call(stopBatch, { batchId, now: true });
}

export async function downloadResults({ id, columns, fileName: source }: Batch): Promise<void> {
  const rows = (await rowsOf(id).toArray()).map(({ cells, state, warning = '', result = warning, outcome }) => [
    ...cells,
    state,
    result,
    state === 'failed' ? state : (outcome ?? ''),
  ]);
  const csv = toCsv([[...columns, text.statusColumn(), text.resultColumn(), text.outcomeColumn()], ...rows]);
  download(fileName(`${source.replace(/\.\w+$/, '')} results`, 'csv'), csv, 'text/csv');
}

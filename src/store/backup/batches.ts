import { z } from 'zod';
import { type Batch, type BatchRow, MAX_BATCH_ROWS } from '../../core/routines/batch';
import { orderOf } from '../../lib/dates';
import { soundsSecret, withoutCardNumbers } from '../../lib/secrets';
import { batches, batchStore, type Counts, rowsOf } from '../batches';
import { runOutcome } from './chats';
import { type FieldsOf, id, notYetIn, ofKnownRoutines, type Part, time } from './part';
import { text } from './text';

/** The runner refuses to type a token whose value it was not given, so such a row fails and sends no blank. */
const WITHHELD = 'SECRET_0';

/** Worked out again from the rows, or of this browser alone. */
type Local = 'state' | 'total' | 'next' | keyof Counts | 'runId' | 'allowedSteps' | 'problem';

const rowSchema = z.object({
  cells: z.array(z.string()),
  state: z.enum(['pending', 'running', 'done', 'failed', 'skipped']).default('pending'),
  warning: z.string().optional(),
  unsent: z.boolean().optional(),
  outcome: runOutcome.optional(),
  reason: z.string().optional(),
  result: z.string().optional(),
} satisfies FieldsOf<Omit<BatchRow, 'batchId' | 'index'>>);

const undecided = z.string().refine((cell) => orderOf(cell) === 'either');

const batchSchema = z.object({
  id,
  routineId: id,
  fileName: z.string(),
  columns: z.array(z.string()),
  sources: z.record(z.string(), z.int().min(0)),
  dateOrders: z.record(z.string(), z.union([z.enum(['dmy', 'mdy']), z.object({ undecided })])).optional(),
  createdAt: time,
} satisfies FieldsOf<Omit<Batch, Local>>);

const schema = batchSchema
  .extend({ rows: z.array(rowSchema).min(1).max(MAX_BATCH_ROWS) })
  .refine(({ columns, rows }) => rows.every(({ cells }) => cells.length === columns.length), 'A row lacks a column')
  .refine(({ columns, sources }) => Object.values(sources).every((at) => at < columns.length), 'No such column');
type WholeBatch = z.infer<typeof schema>;

function withoutSecrets(row: BatchRow, { columns }: Batch): BatchRow {
  const secretColumns = columns.map(soundsSecret);
  const isSecret = (cell: string, at: number): boolean => secretColumns[at] || withoutCardNumbers(cell) !== cell;
  return { ...row, cells: row.cells.map((cell, at) => (cell && isSecret(cell, at) ? WITHHELD : cell)) };
}

function add({ rows: given, ...batch }: WholeBatch): Promise<void> {
  const rows = given.map((row, index): BatchRow => {
    const ending = row.state === 'running' ? { state: 'failed' as const, result: text.rowUnderWay() } : {};
    return { ...row, ...ending, batchId: batch.id, index };
  });
  const ending: Pick<Batch, 'state' | 'problem'> = rows.some(({ state }) => state === 'pending')
    ? { state: 'stopped', problem: text.batchMayHaveGoneOn() }
    : { state: 'done' };
  return batchStore.add({ ...batch, ...ending, allowedSteps: [] }, rows);
}

export const batchesPart: Part<WholeBatch> = {
  tables: ['batches', 'batchRows'],
  schema,
  async read({ includeKeys }) {
    const whole: WholeBatch[] = [];
    for (const batch of await batches.toArray()) {
      const rows = await rowsOf(batch.id).toArray();
      const portable = rows.map((row) => rowSchema.parse(includeKeys ? row : withoutSecrets(row, batch)));
      whole.push({ ...batchSchema.parse(batch), rows: portable });
    }
    return whole;
  },
  async merge(incoming, advance) {
    const added = await notYetIn('batches', await ofKnownRoutines(incoming));
    for (const [at, batch] of added.entries()) {
      await add(batch);
      advance((at + 1) / added.length);
    }
    return added.length;
  },
};

import { type Batch, type BatchRow, type Selection, undecidedDate } from '../../../core/routines/batch';
import { messageOf, UserError } from '../../../core/app/errors';
import type { App } from '../../../core/app/feature';
import { allSteps, type Routine } from '../../../core/routines/routine';
import type { Run } from '../../../core/runs/run';
import { tagOf } from '../replay';
import { unattendedRequest } from '../unattended';
import { dateOrdersIn, valuesOfRow } from './date-columns';
import { readCsv } from './read-csv';
import { cutOff, endingOf } from './row-ending';
import { judgeRows } from './suspect-rows';
import { text } from './text';

const FAILURES_IN_A_ROW = 5;

export interface BatchStore {
  get(id: string): Promise<Batch | undefined>;
  unfinished(): Promise<Batch[]>;
  add(batch: Omit<Batch, 'total' | 'next' | 'succeeded' | 'failed'>, rows: BatchRow[]): Promise<void>;
  update(id: string, change: Partial<Batch>): Promise<void>;
  row(id: string, index: number): Promise<BatchRow | undefined>;
  firstPendingRow(batch: Batch): Promise<BatchRow | undefined>;
  saveRow(row: BatchRow): Promise<void>;
  /** Replaces how the rows that fit have ended. */
  resetRows(id: string, fits: (row: BatchRow) => boolean, ending: Pick<BatchRow, 'state' | 'result'>): Promise<void>;
}

/** A batch while its rows are being run. */
interface Pass {
  ended: Promise<void>;
  runId?: string;
  isHalted?: boolean;
}

function approvalsFor(routine: Routine, { allowedSteps }: Batch): string[] {
  const allowed = allSteps(routine.steps).filter((step) => allowedSteps.includes(tagOf(routine, step)));
  return [...routine.approvals, ...allowed.flatMap((step) => step.asks ?? [])];
}

function isReopened({ state, index, unsent }: BatchRow, { only, retryFailed, evenIfSent }: Selection): boolean {
  return only === undefined ? Boolean(state === 'failed' && retryFailed && (unsent || evenIfSent)) : index === only;
}

/** Runs a routine once for each row. Only the present row is ever in memory; each has a run of its own. */
export class BatchRunner {
  private readonly passes = new Map<string, Pass>();
  private readonly recovered: Promise<unknown>;

  constructor(
    private readonly app: App,
    private readonly store: BatchStore,
  ) {
    this.recovered = this.recover().catch(console.error);
  }

  async create(routine: Routine, fileName: string, content: string): Promise<string> {
    const { columns, sources, rows } = readCsv(content, routine.parameters);
    const id = crypto.randomUUID();
    const judged = judgeRows(rows, sources, routine.parameters);
    const file = { fileName, columns, sources, dateOrders: dateOrdersIn(rows, sources) };
    await this.store.add(
      { id, routineId: routine.id, ...file, state: 'ready', allowedSteps: [], createdAt: Date.now() },
      judged.map((row) => ({ batchId: id, ...row })),
    );
    return id;
  }

  /** Resolves once it has begun. */
  async start(id: string, selection: Selection = {}): Promise<void> {
    await this.recovered;
    const batch = await this.store.get(id);
    if (!batch || this.passes.has(id)) return;
    if (undecidedDate(batch)) throw new UserError(text.dateOrderNeeded(), 'needs-user');
    const begun = this.begin(id, selection);
    const pass: Pass = {
      ended: begun
        .then(() => (selection.only === undefined ? this.runRows(id, pass) : this.runOnly(id, selection.only, pass)))
        .catch(messageOf)
        .then((problem) => this.end(id, problem))
        .finally(() => this.passes.delete(id)),
    };
    this.passes.set(id, pass);
    await begun;
  }

  /** Lets the present row finish, as half a row is hard to mend. Called again, it stops that too. */
  async stop(id: string, now = false): Promise<void> {
    await this.recovered;
    const [pass, batch] = [this.passes.get(id), await this.store.get(id)];
    if (!pass) return;
    if (batch?.state === 'running' && !now) return this.store.update(id, { state: 'stopping' });
    pass.isHalted = true;
    if (pass.runId) await this.app.runner.stop(pass.runId);
    await pass.ended;
  }

  /** The user's own word on rows: done by hand, left out, or to be run after all. */
  async mark(id: string, indexes: number[], state: 'done' | 'skipped' | 'pending'): Promise<void> {
    await this.recovered;
    if (this.passes.has(id)) throw new UserError(text.busy(), 'busy');
    const chosen = new Set(indexes);
    const result = state === 'done' ? text.markedDone() : undefined;
    await this.store.resetRows(id, ({ index }) => chosen.has(index), { state, result });
    if ((await this.store.get(id))?.state !== 'ready') await this.end(id);
  }

  /** A row still marked as running was cut off, and may have been sent: it is not run again unasked. */
  private failCutOffRows(id: string): Promise<void> {
    return this.store.resetRows(id, ({ state }) => state === 'running', cutOff());
  }

  private async begin(id: string, selection: Selection): Promise<void> {
    await this.store.resetRows(id, (row) => isReopened(row, selection), { state: 'pending' });
    await this.failCutOffRows(id);
    await this.store.update(id, { state: 'running', problem: undefined });
  }

  private async end(id: string, problem?: string): Promise<void> {
    const batch = await this.store.get(id);
    const state = batch && (await this.store.firstPendingRow(batch)) ? 'stopped' : 'done';
    await this.store.update(id, { state, problem, runId: undefined });
  }

  /** Resolves with why it gave up, if it did. */
  private async runRows(id: string, pass: Pass): Promise<string | undefined> {
    for (let failures = 0; ;) {
      const batch = await this.store.get(id);
      const row = batch && (await this.store.firstPendingRow(batch));
      if (!row || batch.state !== 'running' || pass.isHalted) return undefined;
      if (failures >= FAILURES_IN_A_ROW) return text.keepsFailing({ count: failures });
      await this.store.update(id, { next: row.index });
      const { state } = await this.runRow(batch, row, pass);
      if (state === 'stopped') return undefined;
      failures = state === 'done' ? 0 : failures + 1;
    }
  }

  private async runOnly(id: string, index: number, pass: Pass): Promise<undefined> {
    const [batch, row] = await Promise.all([this.store.get(id), this.store.row(id, index)]);
    if (batch && row) await this.runRow(batch, row, pass);
  }

  private async runRow(batch: Batch, row: BatchRow, pass: Pass): Promise<Run> {
    const { store, app } = this;
    const routine = await app.services.routines.find(batch.routineId);
    const { values, dates } = valuesOfRow(row, batch, routine.parameters);
    await store.saveRow({ ...row, state: 'running' });
    const request = { ...unattendedRequest(routine, values), approved: approvalsFor(routine, batch), dates };
    const { id: runId, ended } = await app.runner
      .start({ ...request, source: 'routine' })
      .catch(async (error: unknown) => {
        await store.saveRow({ ...row, state: 'failed', result: messageOf(error), unsent: true });
        throw error;
      });
    pass.runId = runId;
    await (pass.isHalted ? app.runner.stop(runId) : store.update(batch.id, { runId }));
    const { run } = await ended;
    await store.saveRow({ ...row, ...endingOf(run, app.actions) });
    return run;
  }

  private async recover(): Promise<void> {
    for (const { id } of await this.store.unfinished()) {
      await this.failCutOffRows(id);
      await this.end(id, text.interrupted());
    }
  }
}

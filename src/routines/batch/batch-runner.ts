import type { Batch, BatchRow } from '../../core/batch';
import { messageOf } from '../../core/errors';
import type { App } from '../../core/feature';
import type { Routine } from '../../core/routine';
import type { Run } from '../../core/run';
import { catalogue, truncate } from '../../core/text';
import { tagOf } from '../replay';
import { unattendedRequest } from '../unattended';
import { readCsv } from './read-csv';

const text = catalogue('routineBatches', {
  cutOff: 'This row was cut off part way. Check what was done before you retry it.',
  interrupted: 'Deckhand was interrupted. Resume to go on with the next row.',
  keepsFailing: '{count} rows in a row failed, so the rest were not tried. Mend the cause, then resume.',
});

const FAILURES_IN_A_ROW = 5;
const RESULT_LENGTH = 2000;

export interface BatchStore {
  get(id: string): Promise<Batch | undefined>;
  unfinished(): Promise<Batch[]>;
  add(batch: Batch, rows: BatchRow[]): Promise<void>;
  update(id: string, change: Partial<Batch>): Promise<void>;
  firstOpenRow(batch: Batch): Promise<BatchRow | undefined>;
  saveRow(row: BatchRow): Promise<void>;
  reopenFailedRows(id: string): Promise<void>;
}

function resultOf({ replies, steps, failure }: Run): string {
  const said = replies.map((reply) => reply.text).join('\n\n');
  return truncate(failure?.message ?? (said || (steps.at(-1)?.outcome ?? '')), RESULT_LENGTH);
}

function approvalsFor(routine: Routine, { allowedSteps }: Batch): string[] {
  const allowed = routine.steps.filter((step) => allowedSteps.includes(tagOf(routine, step)));
  return [...routine.approvals, ...allowed.flatMap((step) => step.asks ?? [])];
}

/** Runs a routine once for each row. Only the present row is ever in memory; each has a run of its own. */
export class BatchRunner {
  private readonly active = new Set<string>();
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
    const progress = { total: rows.length, next: 0, succeeded: 0, failed: 0 };
    await this.store.add(
      {
        id,
        routineId: routine.id,
        fileName,
        columns,
        sources,
        state: 'ready',
        ...progress,
        allowedSteps: [],
        createdAt: Date.now(),
      },
      rows.map((cells, index) => ({ batchId: id, index, cells, state: 'pending' })),
    );
    return id;
  }

  /** Resolves once it has begun. */
  async start(id: string, retryFailed = false): Promise<void> {
    await this.recovered;
    if (this.active.has(id)) return;
    this.active.add(id);
    const begin = async (): Promise<void> => {
      if (retryFailed) await this.store.reopenFailedRows(id);
      await this.store.update(id, { state: 'running', problem: undefined });
    };
    const begun = begin();
    void begun
      .then(() => this.runRows(id))
      .catch((error: unknown): Partial<Batch> => ({ state: 'stopped', problem: messageOf(error) }))
      .then((ending) => {
        this.active.delete(id);
        return this.store.update(id, { ...ending, runId: undefined });
      });
    await begun;
  }

  /** Lets the present row finish, as half a row is hard to mend. Called again, it stops that too. */
  async stop(id: string): Promise<void> {
    const batch = await this.store.get(id);
    if (batch?.state === 'running' && this.active.has(id)) await this.store.update(id, { state: 'stopping' });
    else if (batch?.runId) await this.app.runner.stop(batch.runId);
  }

  private async runRows(id: string): Promise<Partial<Batch>> {
    for (let failures = 0; ;) {
      const batch = await this.store.get(id);
      const row = batch && (await this.store.firstOpenRow(batch));
      if (!batch || !row) return { state: 'done' };
      if (batch.state !== 'running') return { state: 'stopped' };
      if (failures >= FAILURES_IN_A_ROW) return { state: 'stopped', problem: text.keepsFailing({ count: failures }) };
      const { state } = await this.runRow(batch, row);
      if (state === 'stopped') return { state: 'stopped' };
      failures = state === 'done' ? 0 : failures + 1;
    }
  }

  private async runRow(batch: Batch, row: BatchRow): Promise<Run> {
    const { store, app } = this;
    const routine = await app.services.routines.find(batch.routineId);
    const values = Object.fromEntries(
      Object.entries(batch.sources).map(([name, position]) => [name, row.cells[position]!]),
    );
    await store.saveRow({ ...row, state: 'running' });
    const request = { ...unattendedRequest(routine, values), approved: approvalsFor(routine, batch) };
    const { id: runId, ended } = await app.runner
      .start({ ...request, source: 'routine' })
      .catch(async (error: unknown) => {
        await store.saveRow({ ...row, state: 'failed', result: messageOf(error) });
        throw error;
      });
    await store.update(batch.id, { runId });
    const { run } = await ended;
    await store.saveRow({ ...row, ...this.endingOf(run) });
    return run;
  }

  /** A row that was stopped before it could have sent anything is simply run again. */
  private endingOf(run: Run): Pick<BatchRow, 'state' | 'result' | 'outcome' | 'reason'> {
    if (run.state === 'done')
      return { state: 'done', result: resultOf(run), outcome: run.outcome, reason: run.evidence ?? run.doubt };
    if (run.failure) return { state: 'failed', result: resultOf(run) };
    const mayHaveSent = run.steps.some(({ action, input, state }) => {
      const writes = /^(page|remote|store)$/.test(this.app.actions.get(action)?.effect ?? '');
      return writes && (state === 'acting' || state === 'done') && (action !== 'fillForm' || input.submit);
    });
    return mayHaveSent ? { state: 'failed', result: text.cutOff() } : { state: 'pending' };
  }

  /** The row that a restart cut off may have been sent, so it is not run again unasked. */
  private async recover(): Promise<void> {
    for (const batch of await this.store.unfinished()) {
      const row = await this.store.firstOpenRow(batch);
      if (row?.state === 'running') await this.store.saveRow({ ...row, state: 'failed', result: text.cutOff() });
      await this.store.update(batch.id, { state: 'stopped', runId: undefined, problem: text.interrupted() });
    }
  }
}

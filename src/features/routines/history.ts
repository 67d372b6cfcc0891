import { rowsThatAre, stepsAround } from '../../core/routines/loop';
import type { RoutineRun } from '../../core/routines/routine';
import type { Run } from '../../core/runs/run';
import { truncate } from '../../lib/text';
import { readTag } from './replay';

const OUTCOME_LENGTH = 500;

/** An entry for each routine that a run replayed. A retry gives the same ids, and so replaces its entries. */
export function historyIn(run: Run): RoutineRun[] {
  const entries = new Map<string, RoutineRun>();
  let latest = run.id;
  for (const step of run.steps) {
    const { id, action, tag, label, state, outcome, loop } = step;
    // The first release kept no `blockId`.
    const opener = stepsAround(step, run).find((outer) => outer.action === 'runRoutine')?.id ?? latest;
    if (action === 'runRoutine') latest = id;
    const routineId = readTag(tag)?.routineId;
    if (!routineId) continue;
    const { chatId, source, createdAt: startedAt } = run;
    const entry = entries.get(opener) ?? {
      id: opener,
      routineId,
      runId: run.id,
      chatId,
      source,
      startedAt,
      state: 'done',
      outcome: run.outcome,
      steps: [],
    };
    entry.steps.push({ label, state, outcome: outcome && truncate(outcome, OUTCOME_LENGTH) });
    const isUnfinished = loop ? !loop.isOver || rowsThatAre(loop, 'failed').length > 0 : false;
    if (isUnfinished || (state !== 'done' && state !== 'skipped'))
      Object.assign(entry, { state: run.state, failure: run.failure });
    entries.set(opener, entry);
  }
  return [...entries.values()];
}

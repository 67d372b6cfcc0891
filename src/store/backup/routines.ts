import { Cron } from 'croner';
import { z } from 'zod';
import type { Harvest } from '../../core/routines/results';
import {
  argumentsSchema,
  type Routine,
  type RoutineRun,
  routineSchema,
  withoutApprovals,
} from '../../core/routines/routine';
import { type Schedule, watchSchema } from '../../core/routines/schedule';
import { mergeRoutines, routines } from '../routines';
import { failure, runOutcome, runSource, runState, stepState } from './chats';
import { type FieldsOf, id, type Part, time } from './part';

const SHORTEST_GAP_MS = 60_000;

export const routinesPart: Part<Routine> = {
  tables: ['routines'],
  schema: routineSchema,
  read: async () => (await routines.toArray()).map(withoutApprovals),
  merge: mergeRoutines,
};

export const routineRunSchema = z.object({
  id,
  routineId: id,
  runId: id,
  chatId: id.optional(),
  source: runSource,
  startedAt: time,
  state: runState,
  outcome: runOutcome.optional(),
  failure: failure.optional(),
  steps: z.array(z.object({ label: z.string(), state: stepState, outcome: z.string().optional() })),
} satisfies FieldsOf<RoutineRun>);

export const harvestSchema = z.object({
  id,
  routineId: id,
  at: time,
  columns: z.array(z.string()),
  rows: z.array(z.array(z.string())),
} satisfies FieldsOf<Harvest>);

/** One that cannot be read would stop the scheduler for all. */
function isCronPattern(pattern: string): boolean {
  try {
    return pattern.split(' ').length === 5 && new Cron(pattern).nextRun() !== null;
  } catch {
    return false;
  }
}

export const scheduleSchema = z.object({
  id,
  routineId: id,
  when: z.string(),
  recurrence: z.union([
    z.object({ everyMs: time.min(SHORTEST_GAP_MS) }),
    z.object({ patterns: z.array(z.string().max(200).refine(isCronPattern)).min(1).max(100) }),
  ]),
  values: argumentsSchema.default({}),
  paused: z.boolean().optional(),
  settledUntil: time,
  nextAt: time,
  watch: watchSchema.optional(),
  seen: z.array(z.string()).optional(),
} satisfies FieldsOf<Schedule>);

/** Nothing runs on the word of a file, and the browser that it came from may still keep the same schedule. */
export const paused = (schedule: Schedule): Schedule => ({ ...schedule, paused: true });

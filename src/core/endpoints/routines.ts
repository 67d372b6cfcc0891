import { z } from 'zod';
import { endpoint } from './endpoint';
import { pageEventSchema, seenElementSchema } from '../routines/recording';
import { argumentsSchema, type RoutineStep, routineSchema } from '../routines/routine';

const id = z.string().min(1).max(100);
const file = z.object({ fileName: z.string(), content: z.string() });
const nothing = z.object({});

export interface StepDescription {
  label: string;
  needsModel: boolean;
}

/** These three reply with the ids of the drafts that they made. */
export const draftFromRun = endpoint<string>()('routines.fromRun', z.object({ runId: id }));
export const importRoutines = endpoint<string[]>()('routines.import', file);
export const finishRecording = endpoint<string>()('recording.finish', nothing);

/** Checks an edited routine, and stores it in place of the one with its id. */
export const saveRoutine = endpoint()('routines.save', z.object({ routine: z.unknown() }));
export const describeSteps = endpoint<StepDescription[]>()('routines.describe', routineSchema.pick({ steps: true }));
export const stepsOfCommand = endpoint<RoutineStep[]>()(
  'routines.command',
  z.object({ command: z.string().max(4000), isInLoop: z.boolean().optional() }),
);

/** Makes a loop of the steps that a routine does to one row. */
export const repeatForRows = endpoint()('routines.repeat', z.object({ routineId: id }));

export const startRecording = endpoint()('recording.start', z.object({ windowId: z.int().optional() }));
/** Starts a recording that becomes a routine for this turn's request. */
export const startLesson = endpoint()('teach.start', z.object({ runId: id, windowId: z.int().optional() }));
export const discardRecording = endpoint()('recording.discard', nothing);
/** From the recorder in a page. `url` is its frame's address. */
export const pageEvent = endpoint()(
  'recording.event',
  z.object({ event: pageEventSchema, url: z.string().max(20_000) }),
  'worker-from-page',
);
/** From a page in which the user was asked to point; with no element, they pressed Escape. */
export const pointedAt = endpoint()(
  'recording.pointed',
  z.object({ element: seenElementSchema.optional() }),
  'worker-from-page',
);

/** Replies with the id of a batch that is ready to be started. */
export const createBatch = endpoint<string>()('batch.create', file.extend({ routineId: id }));
const rowIndex = z.int().min(0);
export const startBatch = endpoint()(
  'batch.start',
  z.object({
    batchId: id,
    retryFailed: z.boolean().optional(),
    evenIfSent: z.boolean().optional(),
    only: rowIndex.optional(),
  }),
);
/** The first call lets the present row finish. A second, or one with `now`, stops it too and replies once it has ended. */
export const stopBatch = endpoint()('batch.stop', z.object({ batchId: id, now: z.boolean().optional() }));
export const markBatchRows = endpoint()(
  'batch.mark',
  z.object({ batchId: id, indexes: z.array(rowIndex), state: z.enum(['done', 'skipped', 'pending']) }),
);

export const addSchedule = endpoint()(
  'schedules.add',
  z.object({
    routineId: id,
    when: z.string().max(200),
    values: argumentsSchema,
    notifyWhen: z.string().max(300).optional(),
  }),
);
/** Runs what is due and sets the next alarm: call it after changing the `schedules` table. */
export const checkSchedules = endpoint()('schedules.check', nothing);

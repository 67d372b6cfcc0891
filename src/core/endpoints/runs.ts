import { z } from 'zod';
import { endpoint } from './endpoint';
import { MAX_TYPED_ANSWER } from '../runs/question';
import type { Run } from '../runs/run';
import { stepSchema } from '../actions/step';

const id = z.string().min(1).max(100);

/** The name of the port that an open panel holds to the worker. */
export const PANEL_PORT = 'panel';

const request = z.object({
  prompt: z.string(),
  /** A chat that does not exist yet is made. */
  chatId: id,
  windowId: z.int().optional(),
  tabId: z.int().optional(),
  steps: z.array(stepSchema).max(1000).optional(),
  original: z.string().optional(),
  attachments: z
    .object({
      files: z.array(id).max(20).optional(),
      tabIds: z.array(z.int()).max(20).optional(),
      selection: z.string().optional(),
      selectionUrl: z.string().optional(),
      withoutPage: z.boolean().optional(),
    })
    .optional(),
});

/** Replies with the run's id once it is stored. */
export const startRun = endpoint<string>()('run.start', request);
/** Replies once the run has ended. */
export const completeRun = endpoint<Run>()('run.complete', request);
export const stopRun = endpoint()('run.stop', z.object({ runId: id }));
export const retryRun = endpoint()('run.retry', z.object({ runId: id, firstProvider: z.int().min(0).optional() }));
export const undoRun = endpoint<string>()('run.undo', z.object({ runId: id }));
export const answerRun = endpoint()(
  'run.answer',
  z.object({ runId: id, questionId: id, choiceId: z.string().max(2 * MAX_TYPED_ANSWER) }),
);
/** For what cannot reach the panel through the database. */
export const showProblem = endpoint()('run.problem', z.object({ message: z.string() }), 'panel');

import { z } from 'zod';
import { endpoint } from '../endpoint';
import type { Question } from '../question';

export interface TaskResult {
  request: string;
  isRight: boolean;
  ms: number;
  /** The model that answered. */
  model?: string;
  /** Why the run failed, if it did. */
  problem?: string;
}

/** Replies with the requests that the self-check makes, in order. */
export const listSelfCheck = endpoint<string[]>()('selfCheck.list', z.object({}));

/** A cloud model's consent question comes back unanswered; the task is then asked for again with the user's answer. */
export const runSelfCheckTask = endpoint<TaskResult | { consent: Question }>()(
  'selfCheck.task',
  z.object({ index: z.int().min(0), consent: z.enum(['allow', 'always']).optional() }),
);

export const stopSelfCheck = endpoint()('selfCheck.stop', z.object({}));

import { z } from 'zod';
import { endpoint } from './endpoint';
import type { ModelCall } from '../models/model';
import type { Question } from '../runs/question';

export const SKILLS = ['tabs', 'site', 'answers'] as const;
export type Skill = (typeof SKILLS)[number];

export interface TaskResult {
  request: string;
  skill: Skill;
  isRight: boolean;
  ms: number;
  /** The run's outcome, or its failure's code. */
  ending: string;
  calls: Pick<ModelCall, 'purpose' | 'inputTokens' | 'outputTokens'>[];
  /** Why the run failed, if it did. It may name the user's server, so it stays out of the report. */
  problem?: string;
}

const taskOrder = z.object({
  index: z.int().min(0),
  /** The model's place in the `providers` setting. */
  provider: z.int().min(0).optional(),
  consent: z.enum(['allow', 'always']).optional(),
});
export type TaskOrder = z.infer<typeof taskOrder>;

/** Replies with the requests that the self-check makes, in order. */
export const listSelfCheck = endpoint<string[]>()('selfCheck.list', z.object({}));

/** A cloud model's consent question comes back unanswered; the task is then asked for again with the user's answer. */
export const runSelfCheckTask = endpoint<TaskResult | { consent: Question }>()('selfCheck.task', taskOrder);

export const stopSelfCheck = endpoint()('selfCheck.stop', z.object({}));

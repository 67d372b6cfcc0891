import { z } from 'zod';
import type { ActionContext, Outcome } from '../actions/action';
import { conditionSchema } from './condition';
import type { Arguments, Routine } from './routine';

/** What a schedule notifies of: a routine's condition, a new row in a list, or a change in a value or the whole page. */
export const watchSchema = z.object({
  words: z.string().max(400),
  test: z.union([
    conditionSchema,
    z.object({ on: z.literal('rows'), what: z.string().max(300) }),
    z.object({ on: z.literal('change'), target: z.string().max(300).optional() }),
  ]),
});
export type Watch = z.infer<typeof watchSchema>;

/** A fixed gap, or times on the local clock as cron patterns. */
export type Recurrence = { everyMs: number } | { patterns: string[] };

export interface Schedule {
  id: string;
  routineId: string;
  /** The user's words, such as "every weekday at 9". */
  when: string;
  recurrence: Recurrence;
  values: Arguments;
  paused?: boolean;
  /** Times up to this one have been dealt with. The next is worked out from it afresh, as the time zone may change. */
  settledUntil: number;
  nextAt: number;
  watch?: Watch;
  /** What the watch found at its last look. */
  seen?: string[];
}

const CHAT_PREFIX = 'schedule-';

/** A schedule's runs are the turns of a chat of their own, where they can be read, answered and retried. */
export const chatOfSchedule = (scheduleId: string): string => CHAT_PREFIX + scheduleId;

export interface Schedules {
  add(
    routine: Routine,
    when: string,
    values: Arguments,
    watching?: Pick<Schedule, 'watch' | 'seen'>,
  ): Promise<Schedule>;
  remove(scheduleId: string): Promise<void>;
}

export interface Watches {
  /** Makes a routine that opens the working tab's page, and a schedule that watches it. */
  start(words: string, when: string, context: ActionContext): Promise<Outcome>;
  check(scheduleId: string, context: ActionContext): Promise<Outcome>;
}

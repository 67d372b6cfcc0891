import type { Arguments, Routine } from './routine';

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
}

const CHAT_PREFIX = 'schedule-';

/** A schedule's runs are the turns of a chat of their own, where they can be read, answered and retried. */
export const chatOfSchedule = (scheduleId: string): string => CHAT_PREFIX + scheduleId;

export interface Schedules {
  add(routine: Routine, when: string, values: Arguments): Promise<Schedule>;
  remove(scheduleId: string): Promise<void>;
}

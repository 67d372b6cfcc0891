import { abortable } from '../../lib/async';
import { UserError } from '../../core/app/errors';
import { text } from './text';

export const ANSWER_LIMIT_MS = 10_000;
const TICK_MS = 250;

/** A page is frozen while its dialog waits for the user, and that time is not held against it. */
export const tabsWithDialog = new Set<number>();

/** Settles with `work`, unless the page takes too long over it or the run stops. */
export async function patiently<Result>(
  work: Promise<Result>,
  tabId: number,
  signal: AbortSignal,
  limitMs = ANSWER_LIMIT_MS,
): Promise<Result> {
  const { promise: overdue, reject } = Promise.withResolvers<never>();
  let waitedMs = 0;
  const timer = setInterval(() => {
    waitedMs = tabsWithDialog.has(tabId) ? 0 : waitedMs + TICK_MS;
    if (waitedMs >= limitMs) reject(new UserError(text.silent({ seconds: Math.round(limitMs / 1000) }), 'page-silent'));
  }, TICK_MS);
  try {
    return await abortable(Promise.race([work, overdue]), signal);
  } finally {
    clearInterval(timer);
  }
}

import type { ErrorCode } from '../core/app/error-codes';
import type { ActionContext } from '../core/actions/action';
import type { Target } from '../core/pages/element';
import { targetName } from '../wording/elements';
import { UserError } from '../core/app/errors';
import { isLoop, type LoopStep, ROW_GONE, stepsAround } from '../core/routines/loop';
import type { Run, StepRecord } from '../core/runs/run';
import { endRow, stepsInside } from './loops';
import type { Session } from './session';
import { isOpen } from './step-records';
import { loopText as text } from './text';

const FAILURES_IN_A_ROW = 10;
/** The user's no, and what would fail every later step too. */
const ENDS_THE_RUN: ErrorCode[] = [
  'denied',
  'blocked',
  'needs-user',
  'tab-left',
  'tab-closed',
  'secret-gone',
  'bad-routine',
  'bad-parameter',
];

/** The step itself, or the nearest around it, that is set to go on. A loop's setting is for its rows alone. */
function catcherOf(step: StepRecord, run: Run): StepRecord | undefined {
  return [step, ...stepsAround(step, run)].find(
    (each) => each.template?.step.onError === 'continue' && (each.action !== 'forEach' || isLoop(each)),
  );
}

export const mayFail = (step: StepRecord, run: Run): boolean => catcherOf(step, run) !== undefined;

/** A step that is allowed to fail does not hold up the run to ask where its element is. */
export function withoutQuestions(context: ActionContext, target: Target): ActionContext {
  const notFound = new UserError(text.notFound({ target: targetName(target) }), 'not-found');
  return {
    ...context,
    ask: (question) => (question.kind === 'choice' ? Promise.reject(notFound) : context.ask(question)),
  };
}

function failRow(step: LoopStep, note: string, session: Session): void {
  const { loop } = step;
  endRow(step, session, { state: 'failed', note });
  const next = loop.rows.findIndex(({ state }) => !state);
  const streak = next - 1 - loop.rows.slice(0, next).findLastIndex(({ state }) => state !== 'failed');
  if (next > 0 && streak > 0 && streak % FAILURES_IN_A_ROW === 0)
    throw new UserError(text.keepsFailing({ count: streak, note }), 'partly-done');
}

/** Takes a run past a failed step, where its routine says so. Returns whether it did. */
export function goOnAfter(step: StepRecord, error: unknown, session: Session): boolean {
  const { run, signal, vault } = session;
  if (signal.aborted || !(error instanceof UserError) || ENDS_THE_RUN.includes(error.code)) return false;
  const catcher = error.code === ROW_GONE ? stepsAround(step, run).find(isLoop) : catcherOf(step, run);
  if (!catcher) return false;
  const note = vault.conceal(error.message);
  if (isLoop(catcher)) {
    failRow(catcher, note, session);
    return true;
  }
  const doubt = text.wentOn({ label: step.label, note });
  for (const passed of [step, ...stepsInside(catcher, run)]) {
    if (isOpen(passed)) Object.assign(passed, { state: 'skipped', doubt });
    if (passed.loop) Object.assign(passed.loop, { isOver: true, at: undefined });
  }
  return true;
}

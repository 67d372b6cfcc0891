import type { ErrorCode } from '../../../core/app/error-codes';
import type { ActionRegistry } from '../../../core/actions/action';
import type { BatchRow } from '../../../core/routines/batch';
import type { Run, StepRecord } from '../../../core/runs/run';
import { truncate } from '../../../lib/text';
import { text } from './text';

type Ending = Pick<BatchRow, 'state' | 'result' | 'outcome' | 'reason' | 'unsent'>;

const RESULT_LENGTH = 2000;
/** Failures that can come after the act, with nothing to say that the site turned it down. */
const AFTER_THE_ACT: ErrorCode[] = ['unexpected-result', 'not-verified', 'unexpected', 'no-answer', 'page-silent'];

export const cutOff = (): Ending => ({ state: 'failed', result: text.cutOff() });

function resultOf({ replies, steps, failure }: Run): string {
  const said = replies.map((reply) => reply.text).join('\n\n');
  return truncate(failure?.message ?? (said || (steps.at(-1)?.outcome ?? '')), RESULT_LENGTH);
}

/** What a run makes of its row. One that was stopped before it could have sent anything is simply run again. */
export function endingOf(run: Run, actions: ActionRegistry): Ending {
  if (run.state === 'done')
    return { state: 'done', result: resultOf(run), outcome: run.outcome, reason: run.evidence ?? run.doubt };
  const effectOf = ({ action }: StepRecord): string => actions.get(action)?.effect ?? '';
  const writes = run.steps.filter(
    (step) =>
      // The steps of a loop's finished rows have left the journal.
      step.loop?.rows.some(({ state }) => state) ||
      (['page', 'remote', 'store'].includes(effectOf(step)) &&
        (step.state === 'acting' || step.state === 'done') &&
        (step.action !== 'fillForm' || step.input.submit)),
  );
  if (!run.failure) return writes.length > 0 ? cutOff() : { state: 'pending' };
  // A click that only opened a form or a menu has neither evidence nor doubt.
  const reachedTheSite = (step: StepRecord): unknown =>
    step.state === 'acting' || effectOf(step) !== 'page' || (step.evidence ?? step.doubt);
  const unsent = !writes.some(reachedTheSite) && !AFTER_THE_ACT.includes(run.failure.code);
  return { state: 'failed', result: resultOf(run), unsent };
}

import { hasCode } from '../core/app/errors';
import type { StepRecord } from '../core/runs/run';
import { step, type Step } from '../core/actions/step';
import { wordsFrom } from '../planner/read/fixed/directions';
import type { Session } from './session';

/**
 * The grammar cannot tell a name from a description ("click the cheapest plan"), or see a link behind a tab. When a
 * page command finds no target, and so has done nothing, exploring takes over with the rest of the user's words.
 */
export function exploreInstead(failed: StepRecord, error: unknown, session: Session): Step | undefined {
  const { run, dependencies } = session;
  const isDescribed = ({ action, input }: StepRecord): boolean =>
    (dependencies.actions.get(action)?.effect === 'page' || (action === 'answerDialog' && input.accept === false)) &&
    !/"(ref|selector|tool)":/.test(JSON.stringify(input));
  const missedTarget = hasCode(error, 'not-found', 'not-a-field');
  if (!missedTarget || session.lastToAct === failed || run.tier !== 'command' || !run.steps.every(isDescribed))
    return undefined;
  const position = run.steps.indexOf(failed);
  const goal = position === 0 ? run.prompt : wordsFrom(run.prompt, position, run.steps.length);
  return goal ? step('explore', { goal }) : undefined;
}

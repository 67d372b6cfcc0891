import type { Action, ActionRegistry } from '../core/actions/action';
import { UserError } from '../core/app/errors';
import type { StepRecord } from '../core/runs/run';
import type { Step } from '../core/actions/step';
import { firstIssue } from '../lib/limits';
import { text } from './text';

export const isOpen = (step: StepRecord): boolean =>
  !step.parentId && step.state !== 'done' && step.state !== 'skipped';

export function parseInput(action: Action, input: unknown): unknown {
  const parsed = action.input.safeParse(input);
  if (parsed.success) return parsed.data;
  const { path, message } = firstIssue(parsed.error);
  throw new UserError(text.badInput({ action: action.name, problem: [...path, message].join(': ') }), 'bad-step');
}

export function actionOf(step: Step, actions: ActionRegistry): Action {
  const action = actions.get(step.action);
  if (!action) throw new UserError(text.unknownAction({ action: step.action }), 'bad-step');
  return action;
}

/** Checks every step before the first one runs, so that a plan with a bad step changes nothing. */
export function toRecords(steps: Step[], actions: ActionRegistry, parentId?: string): StepRecord[] {
  return steps.map((step) => {
    const action = actionOf(step, actions);
    const label = action.label(parseInput(action, step.input));
    return {
      action: step.action,
      input: step.input,
      onPage: step.onPage,
      expect: step.expect,
      tag: step.tag,
      template: step.template,
      id: crypto.randomUUID(),
      parentId,
      state: 'pending',
      label,
    };
  });
}

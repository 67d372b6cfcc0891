import type { ActionRegistry, RunContext } from '../../core/actions/action';
import { UserError } from '../../core/app/errors';
import type { Step } from '../../core/actions/step';
import { text } from './text';

/** Asks which of some plans is meant, with a button for each. Throws `denied` when none is. */
export async function choosePlan(plans: Step[][], actions: ActionRegistry, context: RunContext): Promise<Step[]> {
  const labelOfStep = (step: Step): string => {
    const action = actions.get(step.action);
    if (!action) throw new Error(`No action is called ${step.action}.`);
    return action.label(action.input.parse(step.input));
  };
  const labelOf = (steps: Step[]): string =>
    steps.map(labelOfStep).reduce((first, second) => text.then({ first, second }));
  const choice = await context.ask({
    kind: 'choice',
    text: plans.length > 1 ? text.which() : text.confirm(),
    choices: [
      ...plans.map((steps, i) => ({ id: `plan-${i}`, label: labelOf(steps) })),
      { id: 'cancel', label: text.neither() },
    ],
  });
  const chosen = plans.find((_, i) => choice === `plan-${i}`);
  if (!chosen) throw new UserError(text.declined(), 'denied');
  return chosen;
}

import type { Plan, Step } from '../../core/step';
import { choosePlan } from './confirm';
import { readByCode } from './fixed/read';
import { givesDirections } from './fixed/directions';
import { exploring, type Goal } from './goal';
import { readByModel } from './model/read';
import type { Request } from './request';

/** Whichever model is there reads the request. With none, or for directions that name each control, the fixed reader does. */
export async function read(request: Request): Promise<Goal[]> {
  const capacity = await request.context.model.capacity();
  const needsNoReading = capacity?.size === 'small' && givesDirections(request.words);
  return capacity && !needsNoReading ? readByModel(request, capacity.size) : readByCode(request);
}

export async function planFor(goals: Goal[], { actions, context }: Request): Promise<Plan> {
  const steps: Step[] = [];
  for (const goal of goals) {
    if (goal.on === 'nothing') return { steps: [], reply: goal.reply };
    if (goal.on === 'unsure') steps.push(...(await choosePlan(goal.options, actions, context)));
    else steps.push(goal.on === 'site' ? exploring(goal.words, goal.read) : goal.step);
  }
  // "I'm done with this page, close it" asks for one thing twice.
  return {
    steps: steps.filter((step, i) => !('tabs' in step.input) || JSON.stringify(step) !== JSON.stringify(steps[i - 1])),
  };
}

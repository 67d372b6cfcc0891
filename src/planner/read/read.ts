import type { SiteGoal } from '../../core/pages/site-goal';
import type { Plan, Step } from '../../core/actions/step';
import { choosePlan } from './confirm';
import { readByCode } from './fixed/read';
import { needsNoReading } from './fixed/directions';
import { exploring, type Goal } from './goal';
import { readByModel } from './model/read';
import type { Request } from './request';

/** Whichever model is there reads the request. With none, or for directions that name each control, the fixed reader does. */
export async function read(request: Request): Promise<Goal[]> {
  const capacity = await request.context.model.capacity();
  const isPlain = capacity?.size === 'small' && needsNoReading(request.words);
  return capacity && !isPlain ? readByModel(request, capacity.size) : readByCode(request);
}

/** The steps of a routine or recipe that meets a request's one goal on a site. */
export async function knownWayTo([only, ...others]: Goal[], { hooks, context }: Request): Promise<Step[] | undefined> {
  const offered = only?.on === 'unsure' ? (only.options[0]?.[0]?.input.read as SiteGoal | undefined) : undefined;
  const goal = only?.on === 'site' ? only.read : offered;
  let steps: Step[] | undefined;
  if (goal && others.length === 0) for (const feature of hooks) steps ??= await feature.knownWay?.(goal, context);
  return steps;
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

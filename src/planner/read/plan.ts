import type { ActionRegistry, RunContext } from '../../core/action';
import type { RunHooks } from '../../core/feature';
import type { Plan } from '../../core/step';
import { planByParts } from './part-plan';
import { beginPlanning } from './planning';
import { planWhole } from './whole-plan';

/** Plans a request that is no command. A large model is given all of it; with a small one, or none, code leads. */
export async function planFreeWording(context: RunContext, actions: ActionRegistry, hooks: RunHooks[]): Promise<Plan> {
  const planning = await beginPlanning(context, actions, hooks);
  return planning.size === 'large' ? planWhole(planning) : planByParts(planning);
}

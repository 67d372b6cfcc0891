import type { ActionContext, Outcome } from '../actions/action';
import type { SiteGoal } from './site-goal';

export interface Explorer {
  /** Works towards a goal on the working tab, one checked step at a time. Throws a `UserError` when it cannot reach it. */
  explore(goal: string, read: SiteGoal | undefined, context: ActionContext): Promise<Outcome>;
}

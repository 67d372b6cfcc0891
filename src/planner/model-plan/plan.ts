import type { ActionRegistry, RunContext } from '../../core/action';
import { UserError } from '../../core/errors';
import type { RunHooks } from '../../core/feature';
import type { Plan } from '../../core/step';

export async function planWithModel(_context: RunContext, _actions: ActionRegistry, _hooks: RunHooks[]): Promise<Plan> {
  throw new UserError('That is not a command, and no model is set up. Type /help to see the commands.', 'no-model');
}

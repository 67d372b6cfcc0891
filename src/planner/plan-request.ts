import type { ActionRegistry, RunContext } from '../core/action';
import { UserError } from '../core/errors';
import type { RunHooks } from '../core/feature';
import type { Plan } from '../core/step';
import { catalogue } from '../core/text';
import { needsALook } from './pursue/routing';
import { followUpOf, tabFollowUp } from './commands/follow-ups';
import { parseCommand } from './commands/parse';
import { respell } from './commands/respell';
import { planFreeWording } from './read/plan';
import { isAfterList } from './tabs/listed';

const text = catalogue('commands', {
  unknownShortcut: '{shortcut} is not a command, or needs more after it. Type /help to see the commands.',
});

/** The cheapest tier that takes the whole request has it: the grammar, a feature's own command, then a model. */
export async function planRequest(
  context: RunContext,
  actions: ActionRegistry,
  hooks: RunHooks[],
): Promise<Plan & { tier: 'command' | 'plan' }> {
  const { prompt } = context.run;
  const { tabs } = await context.arrangement();
  const [followUp, afterList] = [followUpOf(prompt), await isAfterList(context)];
  let steps = (followUp && (await tabFollowUp(followUp, context))) ?? parseCommand(prompt, tabs, afterList);
  for (const feature of hooks) steps ??= await feature.command?.(prompt, context);
  steps ??= parseCommand(respell(prompt), tabs, afterList);
  if (await needsALook(steps, context)) steps = [{ action: 'explore', input: { goal: prompt } }];
  if (steps) return { tier: 'command', steps };
  const shortcut = /^\/\w+(?=\s|$)/.exec(prompt)?.[0];
  if (shortcut) throw new UserError(text.unknownShortcut({ shortcut }), 'unknown-command');
  return { tier: 'plan', ...(await planFreeWording(context, actions, hooks)) };
}

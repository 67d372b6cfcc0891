import type { ActionRegistry, RunContext } from '../core/actions/action';
import { UserError } from '../core/app/errors';
import type { RunHooks } from '../core/app/feature';
import type { Plan, Step } from '../core/actions/step';
import { catalogue } from '../lib/text';
import { followUpOf, tabFollowUp } from './commands/follow-ups';
import { isMeantForSite, needsDriving } from './commands/on-page';
import { parseCommand } from './commands/parse';
import { respell } from './commands/respell';
import { withThisTabKept } from './commands/this-tab';
import { siteFollowUp } from './read/follow-ups';
import { exploring } from './read/goal';
import { knownWayTo, planFor, read } from './read/read';
import { requestOf } from './read/request';
import { isAfterList } from './tabs/listed';

const text = catalogue('commands', {
  unknownShortcut: '{shortcut} is not a command, or needs more after it. Type /help to see the commands.',
});

/** The steps of a request that is a command from end to end: the grammar's, or a feature's own. */
async function commandIn(context: RunContext, actions: ActionRegistry, hooks: RunHooks[]): Promise<Step[] | undefined> {
  const { prompt } = context.run;
  const followUp = followUpOf(prompt);
  const again = followUp && ((await tabFollowUp(followUp, context)) ?? (await siteFollowUp(followUp, context)));
  if (again) return again;
  const [{ tabs }, afterList] = [await context.arrangement(), await isAfterList(context)];
  let steps = parseCommand(prompt, tabs, afterList);
  for (const feature of hooks) steps ??= await feature.command?.(prompt, context);
  steps ??= parseCommand(respell(prompt), tabs, afterList);
  if (!steps?.length) return steps;
  const isForThePage = (await isMeantForSite(steps, context)) || (await needsDriving(steps, context));
  // What the user has taught for these words goes before the grammar's guess at the page.
  const mayBeTaught = isForThePage || steps.every(({ action }) => actions.get(action)?.effect === 'page');
  let known: Step[] | undefined;
  if (mayBeTaught && !steps[0]?.tag)
    for (const feature of hooks) known ??= await feature.knownWay?.(undefined, context);
  return known ?? (isForThePage ? [exploring(prompt)] : steps);
}

/** An exact command needs no reading. Everything else is read once, into goals. */
export async function planRequest(
  context: RunContext,
  actions: ActionRegistry,
  hooks: RunHooks[],
): Promise<Plan & { tier: 'command' | 'plan' }> {
  const { prompt } = context.run;
  const steps = await commandIn(context, actions, hooks);
  if (steps) return { tier: 'command', steps: withThisTabKept(steps, prompt) };
  const shortcut = /^\/\w+(?=\s|$)/.exec(prompt)?.[0];
  if (shortcut) throw new UserError(text.unknownShortcut({ shortcut }), 'unknown-command');
  const request = await requestOf(prompt, context, actions, hooks);
  const goals = await read(request);
  const known = await knownWayTo(goals, request);
  if (known) return { tier: 'command', steps: known };
  const plan = await planFor(goals, request);
  return { tier: 'plan', ...plan, steps: withThisTabKept(plan.steps, prompt) };
}

import type { Action, ActionRegistry } from '../core/actions/action';
import type { CommandSet } from '../core/actions/command';

const actionFiles = import.meta.glob<Action>('../features/**/*.action.ts', { eager: true, import: 'default' });
const commandFiles = import.meta.glob<CommandSet | CommandSet[]>(
  ['../features/**/commands.ts', '../features/**/commands/*.ts'],
  {
    eager: true,
    import: 'default',
  },
);

/** In the order of their paths, which `/help` and a model's prompt follow. */
export const actions: ActionRegistry = new Map(Object.values(actionFiles).map((action) => [action.name, action]));
export const commandSets: CommandSet[] = Object.values(commandFiles).flat();

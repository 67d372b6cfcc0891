import { maskSecrets } from '../../../src/lib/secrets';
import { parseCommand } from '../../../src/planner/commands/parse';
import { readRoutineFile } from '../../../src/features/routines/import/read-file';

const files = import.meta.glob('../../../src/features/**/*.action.ts', { eager: true, import: 'default' });
export const actions = new Map(Object.values(files).map((action) => [action.name, action]));

export function importFile(content, fileName = 'file.json') {
  const text = typeof content === 'string' ? content : JSON.stringify(content);
  return readRoutineFile(text, fileName, { actions, parseCommand: (command) => parseCommand(maskSecrets(command)) });
}

let lastRef = 0;

export function element(
  name,
  { role = 'button', tag = role === 'textbox' ? 'input' : 'button', type, context, ...locators } = {},
) {
  return { name, role, tag, type, context, locators, ref: ++lastRef, visible: true, state: {} };
}

export const actionsOf = ({ steps }) => steps.map(({ action }) => action);

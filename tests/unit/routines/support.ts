import { maskSecrets } from '../../../src/lib/secrets';
import { readRoutineFile } from '../../../src/features/routines/import/read-file';
import { actions, parseCommand } from '../registry';

export { actions };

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

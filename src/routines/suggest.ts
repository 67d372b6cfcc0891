import { runCommand } from '../core/routine';
import { catalogue } from '../core/text';
import { fold } from '../core/words';
import type { RoutineName } from './library';

const text = catalogue('routineOmnibox', {
  hint: 'Type a request, or the name of a routine',
  run: 'Run the routine “{name}”',
});

const MOST_SUGGESTED = 6;

export const omniboxHint = text.hint;

export function suggestRoutines(typed: string, names: RoutineName[]): { content: string; description: string }[] {
  const wanted = fold(typed.replace(/^\/?run\b/i, '').trim());
  return names
    .filter(({ name }) => fold(name).includes(wanted))
    .slice(0, MOST_SUGGESTED)
    .map(({ name }) => ({ content: runCommand(name), description: text.run({ name }) }));
}

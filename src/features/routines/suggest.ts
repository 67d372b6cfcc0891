import { runCommand } from '../../core/routines/routine';
import { catalogue } from '../../lib/text';
import { fold } from '../../lib/words';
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

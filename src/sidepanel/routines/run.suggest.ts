import { runCommand } from '../../core/routines/routine';
import { fold } from '../../lib/words';
import { routineNames, routines } from '../../store/routines';
import type { Suggestion } from '../composer/suggestions';
import { compose } from '../state/draft';

const MOST_SUGGESTED = 8;

export default async function suggestRoutines(draft: string): Promise<Suggestion[]> {
  const typed = /^\/run\s+([^=]*)$/i.exec(draft)?.[1];
  if (typed === undefined) return [];
  const wanted = fold(typed.trim());
  const names = (await routineNames()).filter(({ name }) => fold(name).includes(wanted));
  // Once a whole name is there, Enter should send it.
  if (names.some(({ name }) => fold(name) === wanted)) return [];
  const found = await routines.bulkGet(names.slice(0, MOST_SUGGESTED).map(({ id }) => id));
  return found
    .filter((routine) => routine !== undefined)
    .map(({ name, parameters }) => ({
      label: name,
      detail: parameters.map((parameter) => `${parameter.name}=`).join(' '),
      pick: () => compose(`${runCommand(name)} `),
    }));
}

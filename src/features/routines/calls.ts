import { UserError } from '../../core/app/errors';
import { allSteps, MAX_NESTING, type Routine } from '../../core/routines/routine';
import { catalogue } from '../../lib/text';

const text = catalogue('routineCalls', {
  circle: 'A routine cannot run itself, but this one would: {names}. Remove one of those steps.',
  tooDeep: 'Routines can run each other at most {limit} deep, but these go deeper: {names}.',
});

const chain = (routines: Routine[]): string => routines.map(({ name }) => `“${name}”`).join(' → ');

/**
 * Follows the routines that one runs, before any has acted. `depth` routines are running already: a name that is only
 * known at run time can close a circle, which the limit then stops.
 */
export async function checkCalls(
  first: Routine,
  depth: number,
  find: (name: string) => Promise<Routine | undefined>,
): Promise<void> {
  /** The longest path by which each was reached. A shorter one can show nothing new. */
  const reached = new Map<string, number>();
  async function follow(routine: Routine, callers: Routine[]): Promise<void> {
    const path = [...callers, routine];
    if (callers.some(({ id }) => id === routine.id))
      throw new UserError(text.circle({ names: chain(path) }), 'bad-routine');
    if (depth + path.length > MAX_NESTING)
      throw new UserError(text.tooDeep({ limit: MAX_NESTING, names: chain(path) }), 'bad-routine');
    if ((reached.get(routine.id) ?? 0) >= path.length) return;
    reached.set(routine.id, path.length);
    const names = allSteps(routine.steps).flatMap(({ action, input }) =>
      action === 'runRoutine' ? String(input.name) : [],
    );
    for (const name of new Set(names)) {
      const called = name.includes('{{') ? undefined : await find(name);
      if (called) await follow(called, path);
    }
  }
  await follow(first, []);
}

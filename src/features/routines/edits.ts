import type { ActionRegistry } from '../../core/actions/action';
import { UserError } from '../../core/app/errors';
import { allSteps, type Routine } from '../../core/routines/routine';
import { catalogue } from '../../lib/text';
import { parameterNamed, placeholdersIn } from './parameters';

const text = catalogue('routineEdits', {
  unknown: 'Step {number} uses {placeholder}, which is no parameter of this routine. Add it, or use one of: {names}.',
  noneKnown: 'Step {number} uses {placeholder}, but this routine has no parameters. Add that one first.',
});

const placeholderOf = (name: string): string => `{{${name}}}`;

function knownNames({ parameters, steps }: Routine, actions: ActionRegistry): string[] {
  const variables = allSteps(steps).flatMap(({ action, input }) => {
    const { as: name } = (actions.get(action)?.input.safeParse(input).data ?? input) as { as?: string };
    return name === undefined ? [] : action === 'forEach' ? [name, `${name}_number`] : [name];
  });
  return [...parameters.map(({ name }) => name), ...variables];
}

function unknownIn(routine: Routine, actions: ActionRegistry): { name: string; number: number }[] {
  const known = knownNames(routine, actions);
  return allSteps(routine.steps).flatMap(({ input, expect }, index) =>
    placeholdersIn([input, expect]).flatMap((name) => (known.includes(name) ? [] : { name, number: index + 1 })),
  );
}

/** Refuses an edit that brings in a `{{name}}` with nothing to fill it. One that was there before may be meant as text. */
export function checkPlaceholders(edited: Routine, stored: Routine | undefined, actions: ActionRegistry): void {
  const standing = stored ? unknownIn(stored, actions).map(({ name }) => name) : [];
  const unknown = unknownIn(edited, actions).find(({ name }) => !standing.includes(name));
  if (!unknown) return;
  const names = knownNames(edited, actions).map(placeholderOf).join(', ');
  const problem = { number: unknown.number, placeholder: placeholderOf(unknown.name), names };
  throw new UserError((names ? text.unknown : text.noneKnown)(problem), 'bad-routine');
}

/** Gives the new name for any spelling of a parameter's old one. Undefined if the edit renames none. */
export function renamingIn(edited: Routine, stored: Routine | undefined): ((name: string) => string) | undefined {
  const [before, after] = [stored?.parameters ?? [], edited.parameters];
  const has = (parameters: typeof before, name: string): boolean => parameters.some((each) => each.name === name);
  const renamed = before.flatMap(({ name }, at) => {
    const heir = before.length === after.length ? after[at]?.name : undefined;
    return heir === undefined || has(after, name) || has(before, heir) ? [] : [[name, heir] as const];
  });
  const heirs = new Map(renamed);
  return heirs.size > 0 ? (name) => heirs.get(parameterNamed(name, before)?.name ?? '') ?? name : undefined;
}

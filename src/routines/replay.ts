import type { Target } from '../core/element';
import type { Arguments, Routine, RoutineStep } from '../core/routine';
import type { Step } from '../core/step';
import { phraseOf, rowHolds } from './heal/kinds';
import { defaultsOf, fillIn, resolveValues } from './parameters';
import { isRecorded, mapTargets, partialSignature, targetsOf } from './targets';

/** Leads from a step of a run back to the routine's step. */
export const tagOf = (routine: Routine, step: RoutineStep): string => `routine/${routine.id}/${step.id}`;

export function readTag(tag = ''): { routineId: string; stepId: string } | undefined {
  const [kind, routineId, stepId] = tag.split('/');
  return kind === 'routine' && routineId && stepId ? { routineId, stepId } : undefined;
}

/** With another value for its name or row, a target means another element, of which little is known. */
function retarget(target: Target, values: Map<string, string>, defaults: Map<string, string>): Target {
  if (!isRecorded(target)) return fillIn(target, values);
  const { within, ...filled } = fillIn(target, values);
  const { text, recorded } = filled;
  // The default may have been edited since the element was recorded.
  const hasItsName = text === undefined || phraseOf(text) === phraseOf(recorded.name);
  const hasItsRow = within === undefined || (within === fillIn(target, defaults).within && rowHolds(recorded, within));
  if (hasItsName && hasItsRow) return filled;
  return { text, recorded: partialSignature({ role: recorded.role, name: text ?? recorded.name, context: within }) };
}

/** A routine's steps as the runner takes them. */
export function stepsOf(routine: Routine, given: Arguments): Step[] {
  const values = resolveValues(routine, given);
  const defaults = defaultsOf(routine.parameters);
  return routine.steps.map((step) => {
    const targets = targetsOf(step.input).map((target) => retarget(target, values, defaults));
    return {
      action: step.action,
      input: mapTargets(fillIn(step.input, values), (_, position) => targets[position]!),
      onPage: step.page,
      expect: fillIn(step.expect, values),
      tag: tagOf(routine, step),
    };
  });
}

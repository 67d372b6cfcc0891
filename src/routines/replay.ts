import type { Target } from '../core/element';
import type { Arguments, Routine, RoutineStep } from '../core/routine';
import type { Step } from '../core/step';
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
  const { text, within, ...fixed } = fillIn(target, values);
  const usual = fillIn(target, defaults);
  if (text === usual.text && within === usual.within) return fixed;
  const { role, name } = target.recorded;
  return { recorded: partialSignature({ role, name: text ?? name, context: within }) };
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

import type { Target } from '../../core/pages/element';
import { UserError } from '../../core/app/errors';
import {
  type Arguments,
  hasStructure,
  type Routine,
  type RoutineStep,
  type Template,
} from '../../core/routines/routine';
import type { Step } from '../../core/actions/step';
import { catalogue } from '../../lib/text';
import { phraseOf } from '../../lib/words';
import { rowHolds } from './heal/kinds';
import { defaultsOf, fillIn, placeholdersIn, resolveValues } from './parameters';
import { isRecorded, mapTargets, partialSignature, type RecordedTarget, targetsOf } from './targets';

const text = catalogue('routineReplay', {
  unset: '{placeholder} has no value here. Add a parameter of that name, or a step before this one that reads it.',
});

/** Leads from a step of a run back to the routine's step. */
export const tagOf = (routine: Pick<Routine, 'id'>, step: RoutineStep): string => `routine/${routine.id}/${step.id}`;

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

function filled(step: RoutineStep, values: Map<string, string>, defaults: Map<string, string>, isInLoop = false): Step {
  const aim = (target: Target): Target =>
    isInLoop && isRecorded(target) ? forAnyRow(target, values, defaults) : retarget(target, values, defaults);
  const targets = targetsOf(step.input).map(aim);
  return {
    action: step.action,
    input: mapTargets(fillIn(step.input, values), (target, position) => targets[position] ?? target),
    onPage: step.page,
    expect: fillIn(step.expect, values),
  };
}

/** The heading or row that an element was recorded under was one record's, and says nothing of the next. */
function forAnyRow(target: RecordedTarget, values: Map<string, string>, defaults: Map<string, string>): Target {
  if (target.within) return fillIn(target, values);
  const { context, peers, ...known } = target.recorded;
  return retarget({ ...target, recorded: partialSignature(known) }, values, defaults);
}

/** Steps that wait for their turn to get their values. Until then they show the parameters' alone. */
export function templatesOf(steps: RoutineStep[], { routineId, values, defaults }: Omit<Template, 'step'>): Step[] {
  return steps.map((step) => {
    const used = placeholdersIn(step);
    const pick = (all: Arguments): Arguments =>
      Object.fromEntries(Object.entries(all).filter(([name]) => used.includes(name)));
    return {
      action: step.action,
      input: fillIn(step.input, new Map(Object.entries(values))),
      onPage: step.page,
      tag: routineId && tagOf({ id: routineId }, step),
      template: { step, routineId, values: pick(values), defaults: pick(defaults) },
    };
  });
}

/** Parameters and variables go in together, so that a value which looks like a placeholder stays text. */
export function withVariables(template: Template, variables: Map<string, string>, isInLoop: boolean): Step {
  const { step } = template;
  const values = new Map([...Object.entries(template.values), ...variables]);
  const unset = placeholdersIn([step.input, step.expect]).find((name) => !values.has(name));
  if (unset) throw new UserError(text.unset({ placeholder: `{{${unset}}}` }), 'bad-parameter');
  return filled(step, values, new Map(Object.entries(template.defaults)), isInLoop);
}

/** A routine's steps as the runner takes them. */
export function stepsOf(routine: Routine, given: Arguments): Step[] {
  const values = resolveValues(routine, given);
  const defaults = defaultsOf(routine.parameters);
  if (!hasStructure(routine.steps))
    return routine.steps.map((step) => ({ ...filled(step, values, defaults), tag: tagOf(routine, step) }));
  return templatesOf(routine.steps, {
    routineId: routine.id,
    values: Object.fromEntries(values),
    defaults: Object.fromEntries(defaults),
  });
}

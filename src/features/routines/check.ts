import type { ActionRegistry } from '../../core/actions/action';
import { toWebAddress } from '../../lib/address';
import { UserError } from '../../core/app/errors';
import {
  allSteps,
  BRANCHES,
  branchesOf,
  type Draft,
  limitText,
  MAX_NESTING,
  MAX_ROUTINE_NAME_LENGTH,
  NOT_IN_ROUTINES,
  type Parameter,
  type Routine,
  routineSchema,
  type RoutineStep,
} from '../../core/routines/routine';
import type { StepDescription } from '../../core/endpoints/routines';
import { catalogue } from '../../lib/text';
import { checkStepCount } from './import/fields';
import { parseField, stepProblem, text as problems } from './import/problems';
import { defaultsOf, fillIn } from './parameters';

const text = catalogue('routineCheck', {
  unnamed: 'Routine',
  twoParameters: 'Two parameters are called “{name}”. Rename one of them.',
  holdsNoSteps: '“{action}” cannot hold such steps',
  outsideLoop: 'it works on the row of a loop, so it must stand inside one',
});

export function toRoutine({ steps, parameters, wordings, results, notes }: Draft, name: string): Routine {
  checkStepCount(allSteps(steps).length);
  const short = name
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim()
    .slice(0, MAX_ROUTINE_NAME_LENGTH)
    .toWellFormed();
  return parseField(routineSchema, {
    name: short.trim() || text.unnamed(),
    steps,
    parameters,
    wordings,
    results,
    draft: { notes },
  });
}

function checkStep(step: RoutineStep, number: number, actions: ActionRegistry): void {
  const action = actions.get(step.action);
  if (!action) throw stepProblem(number, 'action', problems.unknownAction({ action: step.action }));
  if (NOT_IN_ROUTINES.has(step.action))
    throw stepProblem(number, 'action', problems.notInRoutines({ action: step.action }));
  const stray = BRANCHES.find((branch) => step[branch] && !branchesOf(step.action).includes(branch));
  if (stray) throw stepProblem(number, stray, text.holdsNoSteps({ action: step.action }));
  parseField(action.input, step.input, number);
  const { url } = step.input;
  if (typeof url === 'string' && !url.includes('{{') && !toWebAddress(url))
    throw stepProblem(number, 'url', problems.notAnAddress());
}

function depthOf(steps: RoutineStep[]): number {
  const inner = steps.flatMap((step) => branchesOf(step.action).map((branch) => 1 + depthOf(step[branch] ?? [])));
  return Math.max(0, ...inner);
}

/** Throws an error that names the step and the field, unless every step could be run. */
export function checkSteps(steps: RoutineStep[], actions: ActionRegistry, parameters: Parameter[] = []): RoutineStep[] {
  const all = allSteps(steps);
  checkStepCount(all.length);
  if (depthOf(steps) > MAX_NESTING) throw new UserError(limitText.tooDeep({ limit: MAX_NESTING }), 'bad-routine');
  const defaults = defaultsOf(parameters.filter((parameter) => parameter.default));
  const inLoops = new Set(allSteps(all.flatMap((step) => (step.action === 'forEach' && step.steps) || [])));
  all.forEach((step, index) => {
    checkStep({ ...step, input: fillIn(step.input, defaults) }, index + 1, actions);
    if (step.action === 'changeRow' && !inLoops.has(step)) throw stepProblem(index + 1, 'action', text.outsideLoop());
  });
  return steps;
}

export function checkRoutine(routine: Routine, actions: ActionRegistry): Routine {
  const names = routine.parameters.map(({ name }) => name.toLowerCase());
  const repeated = names.find((name, index) => names.indexOf(name) !== index);
  if (repeated) throw new UserError(text.twoParameters({ name: repeated }), 'bad-routine');
  checkSteps(routine.steps, actions, routine.parameters);
  return routine;
}

export function describeStep(step: RoutineStep, actions: ActionRegistry): StepDescription {
  const action = actions.get(step.action);
  const input = action?.input.safeParse(step.input);
  return {
    label: action && input?.success ? action.label(input.data) : step.action,
    needsModel: Boolean(action?.needsModel),
  };
}

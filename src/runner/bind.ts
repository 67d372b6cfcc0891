import type { RunContext } from '../core/actions/action';
import { isLoop, rowInHand, stepsAround } from '../core/routines/loop';
import type { Branch } from '../core/routines/routine';
import type { Run, StepRecord } from '../core/runs/run';
import type { Step } from '../core/actions/step';
import { placeholdersIn } from '../features/routines/parameters';
import { templatesOf, withVariables } from '../features/routines/replay';
import { mapTargets } from '../features/routines/targets';
import type { Session } from './session';
import { actionOf, parseInput } from './step-records';

type Variable = NonNullable<StepRecord['variable']>;

/** The steps of a loop, or of one side of a condition. */
export function stepsIn({ template }: StepRecord, branch: Branch): Step[] {
  return template ? templatesOf(template.step[branch] ?? [], template) : [];
}

const routineAround = (step: StepRecord, run: Run): StepRecord | undefined =>
  stepsAround(step, run).find(({ action }) => action === 'runRoutine');

/** What the steps before it in its own routine have read, oldest first. What was read for a row goes with that row. */
function variablesFor(step: StepRecord, run: Run): Variable[] {
  const routine = routineAround(step, run);
  return run.steps.slice(0, run.steps.indexOf(step)).flatMap((earlier): Variable[] => {
    const { variable, loop, state } = earlier;
    if (!(variable ?? loop) || state !== 'done' || routineAround(earlier, run) !== routine) return [];
    const row = loop && rowInHand(loop);
    if (loop?.at === undefined || !row) return variable ? [variable] : [];
    return [
      { name: loop.as, value: row.name, url: loop.list },
      { name: `${loop.as}_number`, value: String(loop.at + 1), url: loop.list },
    ];
  });
}

/** Gives a step of a routine with structure the values that hold now that its turn has come. */
export function bind(step: StepRecord, { run, dependencies }: Session, context: RunContext): void {
  const { template } = step;
  if (!template) return;
  const variables = new Map(variablesFor(step, run).map((variable) => [variable.name, variable]));
  const values = new Map([...variables].map(([name, { value }]) => [name, value]));
  Object.assign(step, withVariables(template, values, stepsAround(step, run).some(isLoop)));
  const action = actionOf(step, dependencies.actions);
  step.label = action.label(parseInput(action, step.input));
  // A variable that only picks an element goes nowhere.
  const carried = placeholdersIn(mapTargets(template.step.input, () => '')).flatMap(
    (name) => variables.get(name) ?? [],
  );
  for (const { url, value } of carried) context.noteRead(url, value);
  step.carriesPageText = carried.length > 0 || undefined;
}

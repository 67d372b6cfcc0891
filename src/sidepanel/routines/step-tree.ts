import { type Branch, branchesOf, mapSteps, type RoutineStep } from '../../core/routines/routine';

/** A list of steps: the routine's own, or one that a loop or a condition holds. */
export interface Block {
  holderId?: string;
  branch?: Branch;
}

export interface Place extends Block {
  index: number;
}

export const without = (steps: RoutineStep[], { id }: RoutineStep): RoutineStep[] =>
  mapSteps(steps, (step) => (step.id === id ? [] : step));

export function inserted(
  steps: RoutineStep[],
  added: RoutineStep[],
  { holderId, branch, index }: Place,
): RoutineStep[] {
  if (!branch) return steps.toSpliced(index, 0, ...added);
  return mapSteps(steps, (step) =>
    step.id === holderId ? { ...step, [branch]: (step[branch] ?? []).toSpliced(index, 0, ...added) } : step,
  );
}

/** Every gap that a step could stand in, from top to bottom. */
function placesIn(steps: RoutineStep[], block: Block = {}): Place[] {
  const inside = (step: RoutineStep): Place[] =>
    branchesOf(step.action).flatMap((branch) => placesIn(step[branch] ?? [], { holderId: step.id, branch }));
  return [{ ...block, index: 0 }, ...steps.flatMap((step, index) => [...inside(step), { ...block, index: index + 1 }])];
}

/** One gap up or down, which leads into and out of loops and conditions too. Undefined at either end. */
export function placeBeside(steps: RoutineStep[], step: RoutineStep, from: Place, by: 1 | -1): Place | undefined {
  const places = placesIn(without(steps, step));
  const at = places.findIndex(
    ({ holderId, branch, index }) => holderId === from.holderId && branch === from.branch && index === from.index,
  );
  return places[at + by];
}

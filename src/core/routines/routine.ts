import { z } from 'zod';
import type { ActionName } from '../actions/action';
import type { Failure } from '../app/errors';
import type { Run, RunOutcome, RunRequest, RunState, StepRecord, StepState } from '../runs/run';
import type { SiteGoal } from '../pages/site-goal';
import { actionNameSchema, type Expectation, expectationSchema, type Step } from '../actions/step';
import { catalogue, truncate } from '../../lib/text';

export const MAX_ROUTINE_STEPS = 500;
/** Loops and conditions inside each other, and likewise routines that run routines. */
export const MAX_NESTING = 8;
export const MAX_PARAMETERS = 100;
export const MAX_ROUTINE_NAME_LENGTH = 100;
export const MAX_WORDINGS = 20;
export const MAX_WORDING_LENGTH = 1000;
export const MAX_ROUTINE_FILE_BYTES = 10 * 1024 * 1024;

/** Levels of lists and objects. The deepest nesting of steps, with a recorded element inside, has about half as many. */
const MAX_DATA_DEPTH = 48;

export const limitText = catalogue('routineLimits', {
  tooDeep: 'Steps can be nested at most {limit} deep. Move the inner ones to a routine of their own.',
});

/** Goes level by level, since parsing or copying very deep data would overflow the stack. */
export function isTooDeep(data: unknown): boolean {
  let level = [data];
  for (let depth = 0; level.length > 0; depth++) {
    if (depth > MAX_DATA_DEPTH) return true;
    level = level.flatMap((item): unknown[] => (typeof item === 'object' && item ? Object.values(item) : []));
  }
  return false;
}

const id = z
  .string()
  .regex(/^[\w-]{1,60}$/)
  .default(() => crypto.randomUUID());
const time = z.number().default(() => Date.now());
const approvalKeys = z.array(z.string().max(2000)).max(2000);

export const variableName = z
  .string()
  .regex(/^[\p{L}\p{M}\d_]{1,40}$/u, 'Use up to 40 letters, digits and underscores');

export const parameterSchema = z.object({
  name: variableName,
  /** Without one, every run must give a value. */
  default: z.string().max(20_000).optional(),
});
export type Parameter = z.infer<typeof parameterSchema>;

export interface RoutineStep {
  id: string;
  action: ActionName;
  /** The action's input, in which `{{name}}` stands for a parameter or a variable. */
  input: Record<string, unknown>;
  /** The address that the tab must have before the step; `*` stands for anything. */
  page?: string;
  expect?: Expectation;
  /** The keys of the approvals that the policy asked for when the step last ran. They grant nothing. */
  asks?: string[];
  /** What `forEach` does for each row, and what `if` does when its condition holds. */
  steps?: RoutineStep[];
  /** What `if` does when it does not. */
  otherwise?: RoutineStep[];
  /** `continue` goes on with the next step, or for `forEach` with the next row. A run stops by default. */
  onError?: 'stop' | 'continue';
}

export const BRANCHES = ['steps', 'otherwise'] as const;
export type Branch = (typeof BRANCHES)[number];

/** The lists of steps that an action holds. */
export const branchesOf = (action: ActionName): Branch[] =>
  action === 'if' ? [...BRANCHES] : action === 'forEach' ? ['steps'] : [];

const innerSteps = z.lazy(() => z.array(routineStepSchema).max(MAX_ROUTINE_STEPS)).optional();

export const routineStepSchema: z.ZodType<RoutineStep> = z.object({
  id,
  action: actionNameSchema,
  input: z.record(z.string(), z.unknown()).default({}),
  page: z.string().max(4000).optional(),
  expect: expectationSchema.optional(),
  asks: approvalKeys.optional(),
  steps: innerSteps,
  otherwise: innerSteps,
  onError: z.enum(['stop', 'continue']).optional(),
});

const stepsSchema = z
  .custom<unknown[]>((steps) => !isTooDeep(steps), { error: () => limitText.tooDeep({ limit: MAX_NESTING }) })
  .pipe(z.array(routineStepSchema).min(1).max(MAX_ROUTINE_STEPS));

/** Every step, nested ones too, in the order in which they are read and numbered. */
export function allSteps(steps: RoutineStep[]): RoutineStep[] {
  return steps.flatMap((step) => [step, ...BRANCHES.flatMap((branch) => allSteps(step[branch] ?? []))]);
}

/** Replaces every step, nested ones too, with none, one or several. */
export function mapSteps(
  steps: RoutineStep[],
  change: (step: RoutineStep) => RoutineStep | RoutineStep[],
): RoutineStep[] {
  return steps.flatMap((step) => {
    const inner = BRANCHES.flatMap((branch) => (step[branch] ? [[branch, mapSteps(step[branch], change)]] : []));
    return change({ ...step, ...(Object.fromEntries(inner) as Pick<RoutineStep, Branch>) });
  });
}

const STRUCTURING = new Set<ActionName>(['forEach', 'if', 'readValue', 'runRoutine']);

/** Whether these are more than the plain list of steps that version 1 of the format holds. */
export const hasStructure = (steps: RoutineStep[]): boolean =>
  steps.some(({ action, onError }) => STRUCTURING.has(action) || onError === 'continue');

/** The newest version of the file format. */
export const FORMAT_VERSION = 2;

/** The oldest version that can hold these routines, so that the first release still opens what it can run. */
export const formatVersionOf = (routines: Pick<Routine, 'steps'>[]): number =>
  routines.some(({ steps }) => hasStructure(steps)) ? FORMAT_VERSION : 1;

/** A step that gets its values only when its turn comes, since they may be read by the steps before it. */
export interface Template {
  step: RoutineStep;
  routineId?: string;
  /** The parameters that it uses, and their defaults. */
  values: Arguments;
  defaults: Arguments;
}

/** What becomes of the rows that a routine extracts, which it keeps from run to run. */
const resultsSchema = z.object({
  /** The column by which a row is known again, so that it is kept once. */
  key: z.string().max(300).optional(),
  /** Also writes them all to a file in Downloads. */
  file: z.enum(['csv', 'json']).optional(),
});

export const routineSchema = z.object({
  id,
  name: z.string().trim().min(1).max(MAX_ROUTINE_NAME_LENGTH),
  parameters: z.array(parameterSchema).max(MAX_PARAMETERS).default([]),
  steps: stepsSchema,
  /** Requests that run it, with `{{name}}` for each value. Without the list its name stands in; with an empty one nothing does. */
  wordings: z.array(z.string().max(MAX_WORDING_LENGTH)).max(MAX_WORDINGS).optional(),
  /** What the user lets it do with nobody watching, by key. */
  approvals: approvalKeys.default([]),
  results: resultsSchema.optional(),
  /** Present until the user has reviewed it. The notes name whatever was left out. */
  draft: z.object({ notes: z.array(z.string().max(1000)).max(5000) }).optional(),
  createdAt: time,
  updatedAt: time,
});
export type Routine = z.infer<typeof routineSchema>;

/** A routine before it has a name and a place in the library. */
export interface Draft extends Pick<Routine, 'steps' | 'parameters' | 'wordings' | 'results'> {
  notes: string[];
  /** The whole address of the page that each step was taken on, by its id. It is not stored. */
  addresses?: Map<string, string | undefined>;
}

export const argumentsSchema = z.record(z.string().max(100), z.string().max(20_000));
export type Arguments = z.infer<typeof argumentsSchema>;

/** For a routine on its way into or out of a file: approvals never travel. */
export function withoutApprovals(routine: Routine): Routine {
  return { ...routine, approvals: [], steps: mapSteps(routine.steps, ({ asks, ...step }) => step) };
}

/** These steer the chat or a routine, and do nothing that is worth doing again. */
export const NOT_IN_ROUTINES = new Set<ActionName>([
  'help',
  'undo',
  'setIntent',
  'saveRoutine',
  'scheduleRoutine',
  'watchPage',
  'checkWatch',
  'goToRow',
]);

/** A loop, a condition, an extraction or a task for many rows: what it did this time is not what it should do the next. */
export const isSavedWhole = ({ action, input }: StepRecord): boolean =>
  branchesOf(action).length > 0 ||
  action === 'extractData' ||
  (action === 'explore' && isForEachRow(input.read as SiteGoal | undefined));

const isForEachRow = (goal?: SiteGoal): boolean => Boolean(goal?.many && /^(?:change|act)$/.test(goal.kind));

/** A run's successful steps. Of one that performed others, as `explore` does, only those are kept. */
export function savableSteps({ steps, undo }: Run): StepRecord[] {
  if (undo === 'done') return [];
  const parents = new Set(steps.map((step) => step.parentId));
  const inWhole = new Set<string | undefined>();
  return steps.filter((step) => {
    const isInside = inWhole.has(step.parentId ?? step.blockId);
    if (isInside || isSavedWhole(step)) inWhole.add(step.id);
    const isItsOwn = isSavedWhole(step) || (!parents.has(step.id) && step.action !== 'runRoutine');
    return step.state === 'done' && !isInside && isItsOwn && !NOT_IN_ROUTINES.has(step.action);
  });
}

/** The steps at which an unattended run would have to stop. */
export function unapprovedSteps({ steps, approvals }: Routine): RoutineStep[] {
  return allSteps(steps).filter(({ asks = [] }) => asks.some((key) => !approvals.includes(key)));
}

/** For a turn to say which values a routine took. */
export const describeValues = (values: Arguments): string =>
  Object.entries(values)
    .map(([name, value]) => `${name}: “${truncate(value, 60)}”`)
    .join(', ');

/** The `/run` command that does the same. */
export function runCommand(name: string, values: Arguments = {}): string {
  const quote = (words: string): string => (words.includes('"') ? `“${words}”` : `"${words}"`);
  const pairs = Object.entries(values).map(
    ([key, value]) => `${key}=${/^[^\s"'“]+$/.test(value) ? value : quote(value)}`,
  );
  return ['/run', /=|\bthen\b/i.test(name) ? quote(name) : name, ...pairs].join(' ');
}

/** One entry of a routine's history. */
export interface RoutineRun {
  id: string;
  routineId: string;
  runId: string;
  chatId?: string;
  source: RunRequest['source'];
  startedAt: number;
  state: RunState;
  outcome?: RunOutcome;
  failure?: Failure;
  steps: { label: string; state: StepState; outcome?: string }[];
}

export interface Routines {
  /** By name, in any letter case, or by id. Throws `not-found`, with the nearest names. */
  find(name: string): Promise<Routine>;
  /** Its steps, ready for the runner. Throws `bad-parameter` for a value that is unknown or missing. */
  stepsOf(routine: Routine, values: Arguments): Step[];
  /** Throws `bad-routine` if it would run itself, or with `depth` routines running already, nest too deep. */
  checkCalls(routine: Routine, depth: number): Promise<void>;
  withoutRecordedRow(routine: Routine): Routine;
  /** Drafts a routine from a chat's successful steps. A name that is taken gets a number. */
  saveChat(chatId: string, name?: string): Promise<Routine>;
  /** Whether a run's step, by its tag, comes from a routine that holds this value itself or as a default. */
  wasSavedWith(tag: string, value: string): Promise<boolean>;
  remove(routineId: string): Promise<void>;
}

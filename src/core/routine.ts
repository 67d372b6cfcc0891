import { z } from 'zod';
import type { Failure } from './errors';
import type { Run, RunOutcome, RunRequest, RunState, StepRecord, StepState } from './run';
import { expectationSchema, type Step } from './step';
import { truncate } from './text';

export const MAX_ROUTINE_STEPS = 500;
export const MAX_PARAMETERS = 100;
export const MAX_ROUTINE_NAME_LENGTH = 100;
export const MAX_WORDINGS = 20;
export const MAX_WORDING_LENGTH = 1000;
export const MAX_ROUTINE_FILE_BYTES = 10 * 1024 * 1024;

const id = z
  .string()
  .regex(/^[\w-]{1,60}$/)
  .default(() => crypto.randomUUID());
const time = z.number().default(() => Date.now());
const approvalKeys = z.array(z.string().max(2000)).max(2000);

export const parameterSchema = z.object({
  name: z.string().regex(/^[\p{L}\p{M}\d_]{1,40}$/u, 'Use up to 40 letters, digits and underscores'),
  /** Without one, every run must give a value. */
  default: z.string().max(20_000).optional(),
});
export type Parameter = z.infer<typeof parameterSchema>;

export const routineStepSchema = z.object({
  id,
  action: z.string().min(1).max(60),
  /** The action's input, in which `{{name}}` stands for a parameter. */
  input: z.record(z.string(), z.unknown()).default({}),
  /** The address that the tab must have before the step; `*` stands for anything. */
  page: z.string().max(4000).optional(),
  expect: expectationSchema.optional(),
  /** The keys of the approvals that the policy asked for when the step last ran. They grant nothing. */
  asks: approvalKeys.optional(),
});
export type RoutineStep = z.infer<typeof routineStepSchema>;

/** What becomes of the rows that a routine extracts, which it keeps from run to run. */
export const resultsSchema = z.object({
  /** The column by which a row is known again, so that it is kept once. */
  key: z.string().max(300).optional(),
  /** Also writes them all to a file in Downloads. */
  file: z.enum(['csv', 'json']).optional(),
});

export const routineSchema = z.object({
  id,
  name: z.string().trim().min(1).max(MAX_ROUTINE_NAME_LENGTH),
  parameters: z.array(parameterSchema).max(MAX_PARAMETERS).default([]),
  steps: z.array(routineStepSchema).min(1).max(MAX_ROUTINE_STEPS),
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
export interface Draft extends Pick<Routine, 'steps' | 'parameters' | 'wordings'> {
  notes: string[];
  /** The whole address of the page that each step was taken on, by its id. It is not stored. */
  addresses?: Map<string, string | undefined>;
}

export const argumentsSchema = z.record(z.string().max(100), z.string().max(20_000));
export type Arguments = z.infer<typeof argumentsSchema>;

/** For a routine on its way into or out of a file: approvals never travel. */
export function withoutApprovals(routine: Routine): Routine {
  return { ...routine, approvals: [], steps: routine.steps.map(({ asks, ...step }) => step) };
}

/** These steer the chat or a routine, and do nothing that is worth doing again. */
export const NOT_IN_ROUTINES = new Set(['help', 'undo', 'setIntent', 'saveRoutine', 'scheduleRoutine', 'runRoutine']);

/** A run's successful steps. Of one that performed others, as `explore` does, only those are kept. */
export function savableSteps({ steps, undo }: Run): StepRecord[] {
  if (undo === 'done') return [];
  const parents = new Set(steps.map((step) => step.parentId));
  return steps.filter((step) => step.state === 'done' && !parents.has(step.id) && !NOT_IN_ROUTINES.has(step.action));
}

/** The steps at which an unattended run would have to stop. */
export function unapprovedSteps({ steps, approvals }: Routine): RoutineStep[] {
  return steps.filter(({ asks = [] }) => asks.some((key) => !approvals.includes(key)));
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
  /** Drafts a routine from a chat's successful steps. A name that is taken gets a number. */
  saveChat(chatId: string, name?: string): Promise<Routine>;
  remove(routineId: string): Promise<void>;
}

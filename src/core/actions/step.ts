import { z } from 'zod';
import type { ActionName, InputOf } from './action';
import type { Template } from '../routines/routine';

/** What should be true after a step. */
export const expectationSchema = z.strictObject({
  /** An address in which `*` stands for anything. */
  url: z.string().max(4000).optional(),
  /** Text that the page shows. */
  text: z.string().max(500).optional(),
});
export type Expectation = z.infer<typeof expectationSchema>;

/**
 * Takes any string: what is stored or imported may name an action that this release lacks, and must still open. The
 * registry is what checks it, before a routine is saved and before a step runs.
 */
export const actionNameSchema = z.string().min(1).max(60) as z.ZodType<string, string> as z.ZodType<ActionName, string>;

export const stepSchema = z.object({
  action: actionNameSchema,
  input: z.record(z.string(), z.unknown()),
  /** The page that the working tab must show first: an address in which `*` stands for anything. */
  onPage: z.string().max(4000).optional(),
  expect: expectationSchema.optional(),
  /** Its maker's own mark, such as a routine step's id, handed back untouched. */
  tag: z.string().max(200).optional(),
});
export type Step = z.infer<typeof stepSchema> & { template?: Template };

/** Where the code names the action, its input is checked too. Where it may be any action, the runner checks it. */
type StepInput<Name extends ActionName> = ActionName extends Name ? Step['input'] : InputOf<Name>;
export type StepOf<Name extends ActionName> = Omit<Step, 'action' | 'input'> & { action: Name; input: StepInput<Name> };

/** An input with no required field may be left out. */
export function step<Name extends ActionName>(
  action: Name,
  ...[input]: Record<string, never> extends StepInput<Name> ? [input?: StepInput<Name>] : [input: StepInput<Name>]
): Step {
  return { action, input: input ?? {} };
}

export const isAction = (action: ActionName | undefined, ...names: ActionName[]): boolean =>
  action !== undefined && names.includes(action);

/** What a request turns into: steps to run, or words to say. */
export interface Plan {
  steps: Step[];
  reply?: string;
}

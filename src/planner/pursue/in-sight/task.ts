import type { Exploration } from '../../widgets/exploration';
import type { Part } from '../../page/tree';
import type { Errand } from '../../read/fixed/errand';
import type { Instruction } from '../../read/fixed/instructions';

/** What the clauses of one request share. */
export interface Task {
  exploration: Exploration;
  /** The clauses that come after the present one. */
  later: Instruction[];
  /** More than one plain click is asked for, so closed tabs and later pages may be looked through. */
  thorough: boolean;
  /** The user has not said to leave the form unsent. */
  maySubmit: boolean;
  /** What "it" means: the row or control that was last found. */
  subject?: Part;
  copied?: string;
  /** The control that last took a value, until its form is sent. */
  filled?: Part;
}

export type Skill = (task: Task, instruction: Instruction) => Promise<void>;

/** What the page most likely calls the thing to do. */
export function verbOf({ verbs: [verb] }: Errand): string {
  if (verb === undefined) throw new Error('An errand has no verb.');
  return verb;
}

export const PRONOUN = /^(?:it|them|that|this|there|(?:that|this) \w+)$/i;

import { UserError } from '../../../core/app/errors';
import { nameOf } from '../../page/names';
import type { Instruction } from '../../read/fixed/instructions';
import type { Exploration } from '../../widgets/exploration';
import { text } from '../../widgets/text';
import { unseal } from '../../words/sealed';
import { holdsPhrase } from '../../words/terms';

const WITHOUT = /\bwithout (?:(?:an?|the|any|my) )?[^\s,]+/gi;

/** A "without" has to be part of a control's name, as in "Continue without an account". Any other stops the task. */
export async function checkWithout(exploration: Exploration, instructions: Instruction[]): Promise<void> {
  const limits = instructions.flatMap(({ clause }) => clause.match(WITHOUT) ?? []).map((words) => unseal(words));
  const controls =
    limits.length > 0
      ? (await exploration.look()).parts.filter(({ control }) => control && !control.state.scrollable)
      : [];
  const words = limits.find((limit) => !controls.some((part) => holdsPhrase(nameOf(part), limit)));
  if (words) throw new UserError(text.cannotLeaveOut({ words }), 'vague');
}

import { z } from 'zod';
import { toWebAddress } from '../../../lib/address';
import { UserError } from '../../../core/app/errors';
import { MAX_ROUTINE_STEPS } from '../../../core/routines/routine';
import type { Step } from '../../../core/actions/step';
import { stepProblem, text } from './problems';

/** The grammar: turns "click:3" or "close duplicates" into steps. */
export type CommandParser = (command: string) => Step[] | undefined;

export const addressField = z
  .string()
  .max(4000)
  .transform((typed, context) => {
    const address = toWebAddress(typed);
    if (!address) context.addIssue({ code: 'custom', message: text.notAnAddress() });
    return address ?? z.NEVER;
  });

/** Other tools write a number or a tick where a field's text is meant. */
export const valueField = z.union([z.string().max(20_000), z.number(), z.boolean()]).transform(String);

export function checkStepCount(count: number): void {
  if (count > MAX_ROUTINE_STEPS)
    throw new UserError(text.tooManySteps({ count, limit: MAX_ROUTINE_STEPS }), 'too-long');
}

export function stepsOfCommand(command: string, number: number, parse: CommandParser): Step[] {
  const steps = parse(command);
  if (!steps) throw stepProblem(number, 'action', text.notACommand({ command: command.slice(0, 100) }));
  return steps;
}

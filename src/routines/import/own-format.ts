import { z } from 'zod';
import { UserError } from '../../core/errors';
import { type Draft, routineSchema, routineStepSchema } from '../../core/routine';
import { DraftBuilder } from '../draft';
import { checkStepCount, type CommandParser, stepsOfCommand } from './fields';
import { parseField, text } from './problems';

const FORMAT_VERSION = 1;

const fileSchema = z.object({ version: z.int().positive(), routines: z.array(z.unknown()).max(5000).default([]) });
const outline = routineSchema.pick({ name: true, parameters: true }).extend({ steps: z.array(z.unknown()).min(1) });

export function routinesIn(file: unknown): unknown[] {
  const { version, routines } = parseField(fileSchema, file);
  if (version > FORMAT_VERSION) throw new UserError(text.newerVersion({ version }), 'bad-routine');
  if (routines.length === 0) throw new UserError(text.noRoutines(), 'bad-routine');
  return routines;
}

/** Reads one routine of an export. A step may also be a command, such as `scroll:down`. */
export function readOwnRoutine(value: unknown, parseCommand: CommandParser): Draft & { name: string } {
  const { name, parameters, steps } = parseField(outline, value);
  checkStepCount(steps.length);
  const draft = new DraftBuilder();
  steps.forEach((step, index) => {
    if (typeof step === 'string')
      return stepsOfCommand(step, index + 1, parseCommand).forEach((parsed) => draft.addStep(parsed));
    const { asks, ...parsed } = parseField(routineStepSchema, step, index + 1);
    draft.steps.push({ ...parsed, id: crypto.randomUUID() });
  });
  return { name, parameters, steps: draft.steps, notes: [] };
}

import { z } from 'zod';
import { UserError } from '../../../core/app/errors';
import {
  BRANCHES,
  type Draft,
  FORMAT_VERSION,
  type RoutineStep,
  routineSchema,
  routineStepSchema,
} from '../../../core/routines/routine';
import { DraftBuilder } from '../draft';
import { checkStepCount, type CommandParser, stepsOfCommand } from './fields';
import { parseField, text } from './problems';

const fileSchema = z.object({ version: z.int().positive(), routines: z.array(z.unknown()).max(5000).default([]) });
const outline = routineSchema
  .pick({ name: true, parameters: true, wordings: true, results: true })
  .extend({ steps: z.array(z.unknown()).min(1) });
const unread = z.array(z.unknown()).optional();
const holder = z.looseObject({ steps: unread, otherwise: unread });

export function routinesIn(file: unknown): unknown[] {
  const { version, routines } = parseField(fileSchema, file);
  if (version > FORMAT_VERSION) throw new UserError(text.newerVersion({ version }), 'bad-routine');
  if (routines.length === 0) throw new UserError(text.noRoutines(), 'bad-routine');
  return routines;
}

/** Reads one routine of an export. A step may also be a command, such as `scroll:down`. */
export function readOwnRoutine(value: unknown, parseCommand: CommandParser): Draft & { name: string } {
  const { steps, ...own } = parseField(outline, value);
  let count = 0;
  const read = (given: unknown[]): RoutineStep[] => {
    checkStepCount(count + given.length);
    const draft = new DraftBuilder();
    for (const step of given) {
      const number = ++count;
      if (typeof step === 'string') {
        for (const parsed of stepsOfCommand(step, number, parseCommand)) draft.addStep(parsed);
        continue;
      }
      const inner = parseField(holder, step, number);
      const alone = { ...inner, steps: undefined, otherwise: undefined };
      const { asks, steps: _, otherwise, ...parsed } = parseField(routineStepSchema, alone, number);
      const held = BRANCHES.flatMap((branch) => (inner[branch] ? [[branch, read(inner[branch])] as const] : []));
      draft.steps.push({ ...parsed, ...Object.fromEntries(held), id: crypto.randomUUID() });
    }
    return draft.steps;
  };
  return { ...own, steps: read(steps), notes: [] };
}

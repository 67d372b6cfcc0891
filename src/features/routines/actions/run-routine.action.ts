import { z } from 'zod';
import { defineAction } from '../../../core/actions/action';
import { stepsAround } from '../../../core/routines/loop';
import { allSteps, argumentsSchema, describeValues } from '../../../core/routines/routine';
import { text } from '../text';

const inputSchema = z.object({
  name: z.string().trim().max(300),
  values: argumentsSchema.default({}),
  /** Its loop leaves out the row that it was recorded on. */
  forTheRest: z.boolean().optional(),
});

declare module '../../../core/actions/action' {
  interface ActionSchemas {
    runRoutine: typeof inputSchema;
  }
}

export default defineAction({
  name: 'runRoutine',
  description: 'Replay a saved routine, with values for its parameters.',
  input: inputSchema,
  effect: 'steps',
  commands: ['/run standup team=Design'],
  label: ({ name }) => text.run({ name }),
  async run({ name, values, forTheRest }, { services: { routines }, enqueue, step, run }) {
    const routine = await routines.find(name);
    const callers = stepsAround(step, run).filter(({ action }) => action === 'runRoutine');
    await routines.checkCalls(routine, callers.length);
    // As steps of the run itself, they are journalled one by one, and Retry goes on from the one that failed.
    enqueue(routines.stepsOf(forTheRest ? routines.withoutRecordedRow(routine) : routine, values));
    const summary = text.running({ name: routine.name, count: allSteps(routine.steps).length });
    return { summary: `${summary} ${describeValues(values)}`.trim() };
  },
});

import { z } from 'zod';
import { defineAction } from '../../core/action';
import { argumentsSchema, describeValues } from '../../core/routine';
import { text } from './text';

export default defineAction({
  name: 'runRoutine',
  description: 'Replay a saved routine, with values for its parameters.',
  input: z.object({ name: z.string().trim().max(300), values: argumentsSchema.default({}) }),
  effect: 'steps',
  commands: ['/run standup team=Design'],
  label: ({ name }) => text.run({ name }),
  async run({ name, values }, { services: { routines }, enqueue }) {
    const routine = await routines.find(name);
    // As steps of the run itself, they are journalled one by one, and Retry goes on from the one that failed.
    enqueue(routines.stepsOf(routine, values));
    const summary = text.running({ name: routine.name, count: routine.steps.length });
    return { summary: `${summary} ${describeValues(values)}`.trim() };
  },
});

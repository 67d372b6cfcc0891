import { z } from 'zod';
import { defineAction } from '../../../core/actions/action';
import { siteGoalSchema } from '../../../core/pages/site-goal';
import { catalogue, truncate } from '../../../lib/text';

const MAX_GOAL_LENGTH = 4000;

const text = catalogue('exploreAction', {
  label: 'Work on the page: {goal}',
  open: 'Find “{name}” in the list, and open it',
  press: 'Find “{name}” in the list, and press “{control}” in its row',
  tick: 'Find “{name}” in the list, and tick its row',
  untick: 'Find “{name}” in the list, and untick its row',
});

const inputSchema = z.object({
  goal: z.string().trim().min(1).max(MAX_GOAL_LENGTH).describe("The task, in the user's own words."),
  read: siteGoalSchema.optional().describe('The task as the planner has read it. Without it, the words are read now.'),
});

declare module '../../../core/actions/action' {
  interface ActionSchemas {
    explore: typeof inputSchema;
  }
}

export default defineAction({
  name: 'explore',
  description: 'Carry out a task that needs a look at the page: a form, a row in a list, several steps or pages.',
  input: inputSchema,
  effect: 'steps',
  plan: {
    fields: { goal: "the whole task, in the user's words" },
    examples: [
      {
        request: 'sort the orders by date and open the first one',
        fields: { goal: 'sort the orders by date and open the first one' },
      },
      { request: 'get me a table for four on Friday', fields: { goal: 'get me a table for four on Friday' } },
    ],
    toInput: ({ goal }) => (goal ? { goal } : undefined),
  },
  label: ({ goal, read }) =>
    read?.take
      ? text[read.take]({ name: truncate(read.name, 80), control: truncate(read.about, 40) })
      : text.label({ goal: truncate(goal, 120) }),
  run: ({ goal, read }, context) => context.services.explorer.explore(goal, read, context),
});

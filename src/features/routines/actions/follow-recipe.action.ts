import { z } from 'zod';
import { defineAction } from '../../../core/actions/action';
import { argumentsSchema } from '../../../core/routines/routine';
import { siteGoalSchema } from '../../../core/pages/site-goal';
import { text } from '../text';

const inputSchema = z.object({
  id: z.string().max(60),
  name: z.string().max(300),
  values: argumentsSchema,
  read: siteGoalSchema.optional().describe('The request as it was read, for the planner.'),
});

declare module '../../../core/actions/action' {
  interface ActionSchemas {
    followRecipe: typeof inputSchema;
  }
}

export default defineAction({
  name: 'followRecipe',
  description: 'Do a task the way that Deckhand learned on this site, or plan it afresh if that no longer works.',
  input: inputSchema,
  effect: 'steps',
  label: ({ name }) => text.follow({ name }),
  run: ({ id, values, read }, context) => context.services.recipes.follow(id, values, read, context),
});

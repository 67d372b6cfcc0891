import { z } from 'zod';
import { defineAction } from '../../../core/actions/action';
import { siteGoalSchema } from '../../../core/pages/site-goal';
import { truncate } from '../../../lib/text';
import { structureText as text } from '../text';

const inputSchema = siteGoalSchema
  .pick({ verb: true, values: true, unsent: true })
  .extend({ kind: z.enum(['change', 'act']).default('change') })
  .refine(({ verb, values }) => verb !== '' || values.length > 0, 'Give a verb or a value');

declare module '../../../core/actions/action' {
  interface ActionSchemas {
    changeRow: typeof inputSchema;
  }
}

export default defineAction({
  name: 'changeRow',
  description: 'In a loop, set fields of the row’s record or do a deed to it, by whatever means the site offers.',
  input: inputSchema,
  effect: 'steps',
  label({ verb, values }) {
    const told = values.map(({ field, value }) => `${field} "${truncate(value, 60)}"`.trim()).join(', ');
    return text.changeRow({ change: `${verb} ${told}`.trim() });
  },
  run(change, context) {
    const words = [change.verb, ...change.values.flatMap(({ field, value }) => [field, value])].join(' ');
    return context.services.lists.changeRow(words, siteGoalSchema.parse(change), context);
  },
});

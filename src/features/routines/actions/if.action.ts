import { z } from 'zod';
import { defineAction } from '../../../core/actions/action';
import { conditionSchema } from '../../../core/routines/condition';
import { conditionWords } from '../../../wording/conditions';
import { structureText as text } from '../text';

const inputSchema = z.object({ condition: conditionSchema });

declare module '../../../core/actions/action' {
  interface ActionSchemas {
    if: typeof inputSchema;
  }
}

export default defineAction({
  name: 'if',
  description: 'Do the steps that it holds if a condition on a text, an element or a value is met, and others if not.',
  input: inputSchema,
  effect: 'read',
  label: ({ condition }) => text.if({ condition: conditionWords(condition) }),
  async run({ condition }, context) {
    const holds = await context.services.conditions.holds(condition, context);
    const found = conditionWords(holds ? condition : { ...condition, not: !condition.not });
    return { summary: text.found({ condition: found }), branch: holds ? 'steps' : 'otherwise', data: { holds } };
  },
});

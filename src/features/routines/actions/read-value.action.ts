import { z } from 'zod';
import { defineAction } from '../../../core/actions/action';
import { targetSchema } from '../../../core/pages/element';
import { targetName } from '../../../wording/elements';
import { variableName } from '../../../core/routines/routine';
import { truncate } from '../../../lib/text';
import { structureText as text } from '../text';

const inputSchema = z.object({ target: targetSchema, as: variableName });

declare module '../../../core/actions/action' {
  interface ActionSchemas {
    readValue: typeof inputSchema;
  }
}

export default defineAction({
  name: 'readValue',
  description: 'Read a column of the present row, a field or a labelled text into a variable for the later steps.',
  input: inputSchema,
  effect: 'read',
  label: ({ target, as }) => text.readValue({ target: targetName(target), variable: `{{${as}}}` }),
  async run({ target, as: name }, context) {
    const value = await context.services.conditions.read(target, context);
    const { url } = await context.tab();
    const summary = text.valueRead({ name, value: truncate(value, 200) });
    return { summary, data: { name, value }, kept: { variable: { name, value, url } } };
  },
});

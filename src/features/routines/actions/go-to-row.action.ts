import { z } from 'zod';
import { defineAction } from '../../../core/actions/action';
import { structureText as text } from '../text';

const inputSchema = z.object({ name: z.string(), number: z.int(), total: z.int() });

declare module '../../../core/actions/action' {
  interface ActionSchemas {
    goToRow: typeof inputSchema;
  }
}

export default defineAction({
  name: 'goToRow',
  description: 'Bring the next row of a loop into sight. The loop adds this step itself.',
  input: inputSchema,
  effect: 'read',
  label: (row) => text.row(row),
  async run(_, context) {
    await context.services.lists.showRow(context);
    return { summary: '' };
  },
});

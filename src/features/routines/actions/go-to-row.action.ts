import { z } from 'zod';
import { defineAction } from '../../../core/actions/action';
import { structureText as text } from '../text';

export default defineAction({
  name: 'goToRow',
  description: 'Bring the next row of a loop into sight. The loop adds this step itself.',
  input: z.object({ name: z.string(), number: z.int(), total: z.int() }),
  effect: 'read',
  label: (row) => text.row(row),
  async run(_, context) {
    await context.services.lists.showRow(context);
    return { summary: '' };
  },
});

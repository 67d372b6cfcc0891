import { z } from 'zod';
import { defineAction } from '../../../core/actions/action';
import { text } from '../text';

const inputSchema = z.object({ scheduleId: z.string().max(100) });

declare module '../../../core/actions/action' {
  interface ActionSchemas {
    checkWatch: typeof inputSchema;
  }
}

export default defineAction({
  name: 'checkWatch',
  description: 'End a scheduled run by looking for what its schedule watches for, and notify if that has come about.',
  input: inputSchema,
  effect: 'steps',
  label: () => text.checkWatch(),
  run: ({ scheduleId }, context) => context.services.watches.check(scheduleId, context),
});

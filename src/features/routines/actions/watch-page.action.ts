import { z } from 'zod';
import { defineAction } from '../../../core/actions/action';
import { text } from '../text';

const inputSchema = z.object({
  until: z.string().trim().min(1).max(300),
  when: z.string().trim().max(200).default('every hour'),
});

declare module '../../../core/actions/action' {
  interface ActionSchemas {
    watchPage: typeof inputSchema;
  }
}

export default defineAction({
  name: 'watchPage',
  description:
    'Look at this page on a schedule, and notify only when something comes about: "tell me when the price drops below 30".',
  input: inputSchema,
  effect: 'store',
  label: ({ until }) => text.watch({ words: until }),
  run: ({ until, when }, context) => context.services.watches.start(until, when, context),
  undo: (routineId, { routines }) => routines.remove(routineId as string),
});

import { z } from 'zod';
import { type ActionName, defineAction } from '../../../core/actions/action';
import { text } from '../text';

/** A name that is no action's finds no turn. */
const actionName = z.string().max(60) as z.ZodType as z.ZodType<ActionName, ActionName>;
const inputSchema = z.object({
  action: actionName.optional().describe('Take back the latest turn that ran this action.'),
});

declare module '../../../core/actions/action' {
  interface ActionSchemas {
    undo: typeof inputSchema;
  }
}

export default defineAction({
  name: 'undo',
  description: 'Take back the latest change that this chat made.',
  input: inputSchema,
  effect: 'store',
  commands: ['undo'],
  plan: { fields: {}, examples: [{ request: 'take that back', fields: {} }], toInput: () => ({}) },
  label: () => text.undo(),
  run: async ({ action }, { services, run }) => ({ summary: await services.undo.latest(run.chatId, run.id, action) }),
});

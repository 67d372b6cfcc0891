import { z } from 'zod';
import { defineAction } from '../../../core/actions/action';
import { text } from '../text';

export default defineAction({
  name: 'undo',
  description: 'Take back the latest change that this chat made.',
  input: z.object({
    action: z.string().max(60).optional().describe('Take back the latest turn that ran this action.'),
  }),
  effect: 'store',
  commands: ['undo'],
  plan: { fields: {}, examples: [{ request: 'take that back', fields: {} }], toInput: () => ({}) },
  label: () => text.undo(),
  run: async ({ action }, { services, run }) => ({ summary: await services.undo.latest(run.chatId, run.id, action) }),
});

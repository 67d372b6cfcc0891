import { z } from 'zod';
import { defineAction } from '../../core/action';
import { text } from './text';

export default defineAction({
  name: 'undo',
  description: 'Take back the latest change that this chat made.',
  input: z.object({}),
  effect: 'store',
  commands: ['undo'],
  plan: { fields: {}, examples: [{ request: 'take that back', fields: {} }], toInput: () => ({}) },
  label: () => text.undo(),
  run: async (_, { services, run }) => ({ summary: await services.undo.latest(run.chatId, run.id) }),
});

import { z } from 'zod';
import { defineAction } from '../../../core/actions/action';
import { UserError } from '../../../core/app/errors';
import { text } from '../text';

const inputSchema = z.object({ intent: z.string().trim().min(1).max(2000) });

declare module '../../../core/actions/action' {
  interface ActionSchemas {
    setIntent: typeof inputSchema;
  }
}

export default defineAction({
  name: 'setIntent',
  description: 'Say what this chat is for. The model and the chat’s note see it.',
  input: inputSchema,
  effect: 'store',
  commands: ['/i plan a trip to Lisbon'],
  label: () => text.setIntent(),
  async run({ intent }, { services, run }) {
    if (!run.chatId) throw new UserError(text.noChat());
    await services.chats.update(run.chatId, { intent });
    return { summary: text.intentSet({ intent }) };
  },
});

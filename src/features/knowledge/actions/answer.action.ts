import { z } from 'zod';
import { defineAction } from '../../../core/actions/action';
import { MAX_PROMPT_LENGTH } from '../../../core/runs/run';
import { text } from './text';

const inputSchema = z.object({
  question: z.string().trim().min(1).max(MAX_PROMPT_LENGTH),
  from: z.literal('model').optional().describe('Leave the page out, and answer from what the model knows.'),
});

declare module '../../../core/actions/action' {
  interface ActionSchemas {
    answer: typeof inputSchema;
  }
}

export default defineAction({
  name: 'answer',
  description: 'Answer a question or reply to a message, drawing on the page, attachments, memories and the chat.',
  input: inputSchema,
  effect: 'read',
  plan: {
    fields: { question: 'the question or message' },
    examples: ['the tallest mountain in Africa', 'ideas for a rainy Sunday', 'good evening'].map((request) => ({
      request,
      fields: { question: request },
    })),
    toInput: ({ question }) => (question ? { question } : undefined),
  },
  label: () => text.answer(),
  run: ({ question, from }, context) => context.services.knowledge[from ? 'askModel' : 'answer'](question, context),
});

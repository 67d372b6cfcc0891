import { z } from 'zod';
import { defineAction } from '../../core/action';
import { MAX_PROMPT_LENGTH } from '../../core/run';
import { text } from './text';

export default defineAction({
  name: 'answer',
  description: 'Answer a question or reply to a message, drawing on the page, attachments, memories and the chat.',
  input: z.object({ question: z.string().trim().min(1).max(MAX_PROMPT_LENGTH) }),
  effect: 'read',
  label: () => text.answer(),
  run: ({ question }, context) => context.services.knowledge.answer(question, context),
});

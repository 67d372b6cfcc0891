import { z } from 'zod';
import { defineAction } from '../../../core/actions/action';
import { tabQuerySchema } from '../../../core/tabs/tab-query';
import { tabsToRead } from '../tabs-to-read';
import { text } from './text';

const inputSchema = z.object({ question: z.string().trim().min(1).max(2000), tab: tabQuerySchema.optional() });

declare module '../../../core/actions/action' {
  interface ActionSchemas {
    askPage: typeof inputSchema;
  }
}

export default defineAction({
  name: 'askPage',
  description: 'Answer a question from the text of the page, citing its passages.',
  input: inputSchema,
  effect: 'read',
  commands: ['search this page for opening hours'],
  plan: {
    fields: { question: 'what to find out from the page' },
    examples: [
      { request: 'check what the page says about refunds', fields: { question: 'what it says about refunds' } },
    ],
    toInput: ({ question }) => (question ? { question } : undefined),
  },
  label: () => text.askPage(),
  ground: ({ tab }, context) => tabsToRead(tab, context),
  run: ({ question }, context, tabs) => context.services.knowledge.askPages(question, tabs, context),
});

import { z } from 'zod';
import { defineAction } from '../../../core/actions/action';
import { tabQuerySchema } from '../../../core/tabs/tab-query';
import { tabsToRead } from '../tabs-to-read';
import { text } from './text';

const inputSchema = z.object({
  tab: tabQuerySchema.optional(),
  summary: z.boolean().default(true).describe('False only reads, for a program that wants the Markdown.'),
});

declare module '../../../core/actions/action' {
  interface ActionSchemas {
    getPageContent: typeof inputSchema;
  }
}

export default defineAction({
  name: 'getPageContent',
  description: 'Read the main content of a page or a PDF, and summarize it.',
  input: inputSchema,
  effect: 'read',
  commands: ['summarize this page', 'read this page'],
  plan: {
    fields: {},
    examples: [{ request: 'give me the short version of this article', fields: {} }],
    toInput: () => ({}),
  },
  label: () => text.read(),
  ground: ({ tab }, context) => tabsToRead(tab, context),
  run: ({ summary }, context, tabs) => context.services.knowledge.readPages(tabs, summary, context),
});

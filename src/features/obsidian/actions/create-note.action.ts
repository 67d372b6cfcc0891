import { z } from 'zod';
import { defineAction } from '../../../core/actions/action';
import { hasObsidian } from '../../../core/settings/integrations';
import { contentOf } from '../shared';
import { text } from './text';

const inputSchema = z.object({
  title: z.string().trim().min(1).max(300),
  content: z.string().trim().max(200_000).optional(),
});

declare module '../../../core/actions/action' {
  interface ActionSchemas {
    createNote: typeof inputSchema;
  }
}

export default defineAction({
  name: 'createNote',
  description: 'Create a note in Deckhand’s Obsidian folder. With no content, it holds the last answer.',
  input: inputSchema,
  effect: 'remote',
  available: hasObsidian,
  commands: ['create a note called Groceries: oats and milk', 'save that as a note called Findings'],
  plan: {
    fields: { title: 'the note’s name', content: 'what it should say; empty for the last answer' },
    hint: /\b(a|new) note\b|\b(vault|obsidian)\b/i,
    examples: [
      {
        request: 'make a new note named Ideas saying try the blue one',
        fields: { title: 'Ideas', content: 'try the blue one' },
      },
      { request: 'keep that in Obsidian under Trip research', fields: { title: 'Trip research', content: '' } },
    ],
    toInput: ({ title, content }) => (title ? { title, content: content || undefined } : undefined),
  },
  label: ({ title }) => text.create({ title }),
  ground: ({ content }, context) => contentOf(content, context),
  async run({ title }, { services, signal }, content) {
    const path = await services.notes.create({ title, ...content }, signal);
    return { summary: text.saved({ path }), data: { path } };
  },
});

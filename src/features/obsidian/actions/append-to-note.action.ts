import { z } from 'zod';
import { defineAction } from '../../../core/actions/action';
import { hasObsidian } from '../../../core/settings/integrations';
import { addToChatNote, contentOf } from '../shared';
import { text } from './text';

const inputSchema = z.object({ content: z.string().trim().min(1).max(200_000) });

declare module '../../../core/actions/action' {
  interface ActionSchemas {
    appendToNote: typeof inputSchema;
  }
}

export default defineAction({
  name: 'appendToNote',
  description: 'Add text to this chat’s Obsidian note.',
  input: inputSchema,
  effect: 'remote',
  available: hasObsidian,
  commands: ['add to the note: call the plumber'],
  plan: {
    fields: { content: 'the text to add' },
    hint: /\b(the|this|my) note\b|\bjot\b/i,
    examples: [
      { request: 'jot down in the note that the hotel has parking', fields: { content: 'the hotel has parking' } },
    ],
    toInput: ({ content }) => (content ? { content } : undefined),
  },
  label: () => text.append(),
  ground: ({ content }, context) => contentOf(content, context),
  run: (_, context, { markdown, pageUrl }) => addToChatNote(context, { markdown }, pageUrl),
});

import { z } from 'zod';
import { defineAction } from '../../../core/actions/action';
import { hasObsidian } from '../../../core/settings/integrations';
import { text } from './text';

const inputSchema = z.object({});

declare module '../../../core/actions/action' {
  interface ActionSchemas {
    clipToObsidian: typeof inputSchema;
  }
}

export default defineAction({
  name: 'clipToObsidian',
  description: 'Save this page to Obsidian as Markdown, with its source.',
  input: inputSchema,
  effect: 'remote',
  available: hasObsidian,
  commands: ['clip this to Obsidian'],
  plan: {
    fields: {},
    hint: /\b(clip|vault|obsidian)\b/i,
    examples: [{ request: 'keep this article in my vault', fields: {} }],
    toInput: () => ({}),
  },
  label: () => text.clip(),
  ground: async (_, context) => context.services.reader.read((await context.tab()).id, context.signal),
  async run(_, { services, signal }, { title, markdown, url }) {
    const path = await services.notes.create({ title, markdown, pageUrl: url, isClip: true }, signal);
    return { summary: text.saved({ path }), data: { path } };
  },
});

import { z } from 'zod';
import { defineAction } from '../../../../core/actions/action';
import { escapeMarkdown } from '../../../../lib/markdown';
import { text } from './text';

const inputSchema = z.object({});

declare module '../../../../core/actions/action' {
  interface ActionSchemas {
    listMemories: typeof inputSchema;
  }
}

export default defineAction({
  name: 'listMemories',
  description: 'Show what is remembered about the user.',
  input: inputSchema,
  effect: 'read',
  commands: ['what do you remember'],
  label: () => text.list(),
  async run(_, { services, say }) {
    const lines = (await services.memories.find()).map((memory) => `- ${escapeMarkdown(memory.text)}`);
    say(lines.length > 0 ? [text.listIntro(), '', ...lines].join('\n') : text.none());
    return { summary: '' };
  },
});

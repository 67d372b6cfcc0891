import { z } from 'zod';
import { defineAction } from '../../../../core/actions/action';
import { escapeMarkdown } from '../../../../lib/markdown';
import { text } from './text';

export default defineAction({
  name: 'listMemories',
  description: 'Show what is remembered about the user.',
  input: z.object({}),
  effect: 'read',
  commands: ['what do you remember'],
  label: () => text.list(),
  async run(_, { services, say }) {
    const lines = (await services.memories.find()).map((memory) => `- ${escapeMarkdown(memory.text)}`);
    say(lines.length > 0 ? [text.listIntro(), '', ...lines].join('\n') : text.none());
    return { summary: '' };
  },
});

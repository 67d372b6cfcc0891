import { z } from 'zod';
import { defineAction } from '../../../core/actions/action';
import { text } from '../text';

const inputSchema = z.object({});

declare module '../../../core/actions/action' {
  interface ActionSchemas {
    help: typeof inputSchema;
  }
}

export default defineAction({
  name: 'help',
  description: 'Show the commands that need no model.',
  input: inputSchema,
  effect: 'read',
  commands: ['/help'],
  label: () => text.help(),
  async run(_, { actions, settings, say }) {
    const lines = [...actions.values()]
      .filter((action) => action.available?.(settings) !== false)
      .flatMap(({ commands }) => (commands ? `- ${commands.map((command) => `\`${command}\``).join(', ')}` : []))
      .reverse();
    say([text.helpIntro(), '', ...lines, '', text.helpSearch()].join('\n'));
    return { summary: '' };
  },
});

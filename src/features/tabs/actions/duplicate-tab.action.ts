import { z } from 'zod';
import { defineAction } from '../../../core/actions/action';
import { arrival } from '../shared';
import { text } from '../text';

const inputSchema = z.object({});

declare module '../../../core/actions/action' {
  interface ActionSchemas {
    duplicateTab: typeof inputSchema;
  }
}

export default defineAction({
  name: 'duplicateTab',
  description: 'Open a copy of this tab.',
  input: inputSchema,
  effect: 'tabs',
  commands: ['duplicate this tab'],
  plan: { fields: {}, examples: [{ request: 'I need this page twice', fields: {} }], toInput: () => ({}) },
  label: () => text.duplicate(),
  ground: (_, context) => context.tab(),
  async run(_, context, tab) {
    const copy = await context.services.tabs.duplicate(tab.id);
    context.follow(copy.id, true);
    return arrival(copy.id, context, text.duplicated);
  },
});

import { z } from 'zod';
import { defineAction } from '../../../core/actions/action';
import { describeSets } from '../saved-sets';
import { text } from '../text';

const inputSchema = z.object({});

declare module '../../../core/actions/action' {
  interface ActionSchemas {
    listTabSets: typeof inputSchema;
  }
}

export default defineAction({
  name: 'listTabSets',
  description: 'List the saved sets of tabs.',
  input: inputSchema,
  effect: 'read',
  commands: ['list saved sets'],
  plan: { fields: {}, examples: [{ request: 'which sets of tabs did I save?', fields: {} }], toInput: () => ({}) },
  label: () => text.listSets(),
  run: async (_, { services }) => ({ summary: describeSets(await services.tabSets.all()) }),
});

import { z } from 'zod';
import { defineAction } from '../../../core/actions/action';
import { describeSets } from '../saved-sets';
import { text } from '../text';

export default defineAction({
  name: 'listTabSets',
  description: 'List the saved sets of tabs.',
  input: z.object({}),
  effect: 'read',
  commands: ['list saved sets'],
  plan: { fields: {}, examples: [{ request: 'which sets of tabs did I save?', fields: {} }], toInput: () => ({}) },
  label: () => text.listSets(),
  run: async (_, { services }) => ({ summary: describeSets(await services.tabSets.all()) }),
});

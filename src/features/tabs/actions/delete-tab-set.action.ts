import { z } from 'zod';
import { defineAction } from '../../../core/actions/action';
import { findSet, putBack, setNameSchema } from '../saved-sets';
import { text } from '../text';

const inputSchema = z.object({ name: setNameSchema });

declare module '../../../core/actions/action' {
  interface ActionSchemas {
    deleteTabSet: typeof inputSchema;
  }
}

export default defineAction({
  name: 'deleteTabSet',
  description: 'Delete a saved set of tabs.',
  input: inputSchema,
  effect: 'store',
  commands: ['delete saved set kitchen'],
  plan: {
    fields: { name: 'the name of the saved set' },
    examples: [{ request: 'erase my saved tab set Thesis', fields: { name: 'Thesis' } }],
    toInput: ({ name = '' }) => ({ name }),
  },
  label: ({ name }) => text.deleteSet({ name }),
  ground: ({ name }, { services }) => findSet(name, services),
  async run(_, { services }, set) {
    await services.tabSets.remove(set.key);
    return { summary: text.deletedSet({ name: set.name }), undo: { key: set.key, earlier: set } };
  },
  undo: putBack,
});

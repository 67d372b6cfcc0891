import { z } from 'zod';
import { defineAction } from '../../../core/actions/action';
import { targetSchema } from '../../../core/pages/element';
import { elementName, targetName } from '../../../wording/elements';
import { actOn, judgedBy } from '../outcome';
import { locate, onTab, takePage } from '../page';
import { label, text } from '../text';

const distance = z.number().min(-10_000).max(10_000);

const inputSchema = onTab
  .extend({ from: targetSchema, to: targetSchema.optional(), by: z.object({ x: distance, y: distance }).optional() })
  .refine(({ to, by }) => (to === undefined) !== (by === undefined), 'Give either "to" or "by".');

declare module '../../../core/actions/action' {
  interface ActionSchemas {
    dragElement: typeof inputSchema;
  }
}

export default defineAction({
  name: 'dragElement',
  description: 'Drag one element onto another, or by a distance.',
  input: inputSchema,
  effect: 'page',
  commands: ['drag Apples to Basket', 'drag:3:5'],
  plan: {
    fields: { from: 'what to drag', to: 'where to drop it' },
    examples: [{ request: 'pull the Invoice card over to Done', fields: { from: 'Invoice card', to: 'Done' } }],
    toInput: ({ from, to }) => (from && to ? { from, to } : undefined),
  },
  label: ({ from, to }) =>
    to ? label.drag({ from: targetName(from), to: targetName(to) }) : label.dragBy({ from: targetName(from) }),
  async ground({ from, to, tab }, context) {
    const page = await takePage(context, tab);
    return {
      page,
      source: await locate(page, from, 'any'),
      destination: to ? await locate(page, to, 'any') : undefined,
    };
  },
  // Dropping something on "Delete" does what clicking it would.
  intents: (_, { destination }) => (destination ? [{ kind: 'activate', element: destination }] : []),
  run: ({ by }, _, { page, source, destination }) =>
    actOn(page, source, async () => {
      const { control } = page;
      const goal = destination ?? by;
      if (!goal) throw new Error('A drag has neither a destination nor a distance.');
      // The destination is checked first, so that nothing is picked up with nowhere to go.
      if (destination) await control.pointAt(destination, 'hover');
      const spot = await control.pointAt(source);
      const change = await control.observe(() => control.drag(spot, goal), { element: source });
      const from = elementName(source);
      return judgedBy(
        change,
        destination ? text.dragged({ from, to: elementName(destination) }) : text.draggedBy({ from }),
      );
    }),
});

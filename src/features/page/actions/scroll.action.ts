import { z } from 'zod';
import { defineAction } from '../../../core/actions/action';
import { targetSchema } from '../../../core/pages/element';
import type { Scrolled } from '../../../core/pages/page-engine';
import { actOn, type Result } from '../outcome';
import { locate, onTab, takePage } from '../page';
import { label, text } from '../text';

const direction = z.enum(['up', 'down', 'left', 'right', 'top', 'bottom']);

function resultOf(scrolled: Scrolled | undefined, grew: boolean): Result {
  if (!scrolled) return { summary: text.nothingScrolls() };
  const { moved: pixels, atEnd } = scrolled;
  return { summary: pixels === 0 ? text.atEnd() : (atEnd && !grew ? text.scrolledToEnd : text.scrolled)({ pixels }) };
}

const inputSchema = onTab.extend({
  direction: direction.default('down'),
  pixels: z.number().positive().max(10_000_000).optional(),
  target: targetSchema.optional(),
});

declare module '../../../core/actions/action' {
  interface ActionSchemas {
    scroll: typeof inputSchema;
  }
}

export default defineAction({
  name: 'scroll',
  description: 'Scroll the page, or a list in it, by a screenful or to one end.',
  input: inputSchema,
  effect: 'page',
  commands: ['scroll down', 'scroll up 300 pixels', 'scroll to the bottom', 'scroll:down'],
  plan: {
    fields: { direction: 'up, down, top or bottom' },
    choices: { direction: direction.options },
    examples: [{ request: 'show me what is further down', fields: { direction: 'down' } }],
    toInput: (fields) => ({ direction: direction.safeParse(fields.direction).data }),
  },
  label: (input) => label[input.direction](),
  async ground({ target, tab }, context) {
    const page = await takePage(context, tab);
    return { page, element: target ? await locate(page, target, 'any') : undefined };
  },
  run: (input, _, { page, element }) =>
    actOn(page, element, async () => {
      const { control } = page;
      let scrolled: Scrolled | undefined;
      const scroll = async (): Promise<unknown> =>
        (scrolled = await control.scroll(input.direction, input.pixels, element));
      await control.observe(scroll, { element, readsBack: true });
      // A feed loads more as its end comes into view.
      const way = { top: 'up', bottom: 'down' }[input.direction as string] ?? input.direction;
      const grew = scrolled?.atEnd && (await control.scroll(direction.parse(way), 0, element))?.atEnd === false;
      return {
        ...resultOf(scrolled, Boolean(grew)),
        data: scrolled && { moved: scrolled.moved, atEnd: scrolled.atEnd && !grew },
      };
    }),
});

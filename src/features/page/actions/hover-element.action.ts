import { defineAction } from '../../../core/actions/action';
import { targetSchema } from '../../../core/pages/element';
import { elementName, targetName } from '../../../wording/elements';
import { actOn, judgedBy } from '../outcome';
import { locating, onTab } from '../page';
import { label, text } from '../text';

const inputSchema = onTab.extend({ target: targetSchema });

declare module '../../../core/actions/action' {
  interface ActionSchemas {
    hoverElement: typeof inputSchema;
  }
}

export default defineAction({
  name: 'hoverElement',
  description: 'Move the pointer over an element, to show its menu or tooltip.',
  input: inputSchema,
  effect: 'page',
  commands: ['hover Products', 'hover:3'],
  plan: {
    fields: { target: 'what to hover over' },
    examples: [{ request: 'rest the mouse on the Account menu', fields: { target: 'Account menu' } }],
    toInput: ({ target }) => (target ? { target } : undefined),
  },
  label: ({ target }) => label.hover({ target: targetName(target) }),
  ground: locating('any'),
  run: (_, __, { page, element }) =>
    actOn(page, element, async () => {
      const change = await page.control.observe(() => page.control.pointAt(element, 'hover'), { element });
      return judgedBy(change, text.hovered({ name: elementName(element) }));
    }),
});

import { defineAction } from '../../../core/actions/action';
import { type Target, targetSchema } from '../../../core/pages/element';
import { elementName, targetName } from '../../../wording/elements';
import { fold } from '../../../lib/words';
import { actOn } from '../outcome';
import { locate, lookAgain, onTab, type Page, takePage } from '../page';
import { label, text } from '../text';

/** "Pricing" is often both a link in the menu and the section that is meant. */
async function headingNamed({ context, tab }: Page, target: Target): Promise<Target | undefined> {
  if (typeof target !== 'string') return undefined;
  const words = target.replace(/^the\s+|\s+(?:section|heading)$/gi, '');
  const found = await context.services.pages.findText(tab.id, words, context.signal);
  const [heading, ...others] = found.filter(({ role, name }) => role === 'heading' && fold(name) === fold(words));
  return heading && others.length === 0 ? { ref: heading.ref } : undefined;
}

const inputSchema = onTab.extend({ target: targetSchema });

declare module '../../../core/actions/action' {
  interface ActionSchemas {
    scrollTo: typeof inputSchema;
  }
}

export default defineAction({
  name: 'scrollTo',
  description: 'Bring a heading, a text or a control into view.',
  input: inputSchema,
  effect: 'page',
  commands: ['scroll to Pricing', 'scroll_to:3'],
  plan: {
    fields: { target: 'what to bring into view' },
    examples: [{ request: 'take me down to the reviews', fields: { target: 'reviews' } }],
    toInput: ({ target }) => (target ? { target } : undefined),
  },
  label: ({ target }) => label.scrollTo({ target: targetName(target) }),
  async ground({ target, tab }, context) {
    const page = await takePage(context, tab);
    return { page, element: await locate(page, (await headingNamed(page, target)) ?? target, 'any') };
  },
  run: (_, __, { page, element }) =>
    actOn(page, element, async () => {
      await page.control.observe(() => page.control.ask(element, 'reveal'), { element, readsBack: true });
      return { summary: text.scrolledTo({ name: elementName(element) }) };
    }),
  verify: async (_, __, { page, element }) => (await lookAgain(page, element))?.inViewport !== false,
});

import { defineAction } from '../../core/action';
import { targetSchema } from '../../core/element';
import { elementName, targetName } from '../../core/element-words';
import { actOn } from './outcome';
import { locating, lookAgain, onTab } from './page';
import { label, text } from './text';

export default defineAction({
  name: 'scrollTo',
  description: 'Bring a heading, a text or a control into view.',
  input: onTab.extend({ target: targetSchema }),
  effect: 'page',
  commands: ['scroll to Pricing', 'scroll_to:3'],
  plan: {
    fields: { target: 'what to bring into view' },
    examples: [{ request: 'take me down to the reviews', fields: { target: 'reviews' } }],
    toInput: ({ target }) => (target ? { target } : undefined),
  },
  label: ({ target }) => label.scrollTo({ target: targetName(target) }),
  async ground({ target, tab }, context) {
    const { page, element } = await locating('any')({ target, tab }, context);
    if (element.role !== 'link' || typeof target !== 'string') return { page, element };
    // "Pricing" is often both a link in the menu and the section that is meant.
    const namesakes = await context.services.pages.findText(page.tab.id, element.name, context.signal);
    const heading = namesakes.find(
      ({ role, name }) => role === 'heading' && name.toLowerCase() === element.name.toLowerCase(),
    );
    return { page, element: heading && !/\blink\b/i.test(target) ? heading : element };
  },
  run: (_, __, { page, element }) =>
    actOn(page, element, async () => {
      await page.control.observe(() => page.control.ask(element, 'reveal'), { element, readsBack: true });
      return { summary: text.scrolledTo({ name: elementName(element) }) };
    }),
  verify: async (_, __, { page, element }) => (await lookAgain(page, element))?.inViewport !== false,
});

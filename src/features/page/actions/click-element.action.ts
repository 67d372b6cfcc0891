import { z } from 'zod';
import { defineAction } from '../../../core/actions/action';
import { targetSchema } from '../../../core/pages/element';
import { elementName, targetName } from '../../../wording/elements';
import { actOn, clickOn, judgedBy, sent } from '../outcome';
import { locating, onTab } from '../page';
import { label, text } from '../text';

const inputSchema = onTab.extend({
  target: targetSchema,
  button: z.enum(['left', 'right', 'middle']).default('left'),
  count: z.int().min(1).max(3).default(1),
});

declare module '../../../core/actions/action' {
  interface ActionSchemas {
    clickElement: typeof inputSchema;
  }
}

export default defineAction({
  name: 'clickElement',
  description: 'Click a button, link or other element on the page.',
  input: inputSchema,
  effect: 'page',
  commands: ['click Sign in', 'click link 3', 'double-click Report', 'right-click Report', 'click:3'],
  plan: {
    fields: { target: 'what to click' },
    examples: [
      { request: 'hit the blue Continue button', fields: { target: 'Continue button' } },
      { request: 'follow the link about shipping', fields: { target: 'link about shipping' } },
    ],
    toInput: ({ target }) => (target ? { target } : undefined),
  },
  label: ({ target, button, count }) =>
    label[button === 'right' ? 'rightClick' : count === 2 ? 'doubleClick' : 'click']({ target: targetName(target) }),
  ground: locating('click'),
  intents: ({ button }, { element }) => (button === 'right' ? [] : [{ kind: 'activate', element }]),
  run: ({ button, count }, _, { page, element }) =>
    actOn(page, element, async () => {
      const change = await clickOn(page, element, { button, count, readsBack: element.state.editable });
      const say = button === 'right' ? text.rightClicked : count === 2 ? text.doubleClicked : text.clicked;
      const summary = say({ name: elementName(element) });
      if (element.form?.submits) return sent(change, summary);
      // All that a click on a field does is give it the focus.
      const isFocused =
        element.state.filled !== undefined && (await page.control.ask(element, 'hasFocus').catch(() => false));
      return judgedBy({ ...change, seen: change.seen || isFocused }, summary);
    }),
});

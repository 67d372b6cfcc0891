import { defineAction } from '../../../core/actions/action';
import { actOn, clickOn, sent } from '../outcome';
import { focusedIn, locate, onTab, takePage } from '../page';
import { submitButtonOf } from '../submit';
import { label, text } from '../text';

declare module '../../../core/actions/action' {
  interface ActionSchemas {
    submitForm: typeof onTab;
  }
}

export default defineAction({
  name: 'submitForm',
  description: 'Send the form that has the focus, or the only form on the page.',
  input: onTab,
  effect: 'page',
  commands: ['submit the form'],
  plan: { fields: {}, examples: [{ request: 'hand in the form', fields: {} }], toInput: () => ({}) },
  label: () => label.submit(),
  async ground({ tab }, context) {
    const page = await takePage(context, tab);
    const { ref } = await submitButtonOf(page, await focusedIn(page));
    return { page, element: await locate(page, { ref }, 'click') };
  },
  intents: (_, { element }) => [{ kind: 'activate', element }],
  run: (_, __, { page, element }) =>
    actOn(page, element, async () => sent(await clickOn(page, element), text.submitted())),
});

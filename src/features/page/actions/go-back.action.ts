import { defineAction } from '../../../core/actions/action';
import { onTab } from '../page';
import { label } from '../text';
import { travel } from '../travel';

declare module '../../../core/actions/action' {
  interface ActionSchemas {
    goBack: typeof onTab;
  }
}

export default defineAction({
  name: 'goBack',
  description: "Go back one page in the tab's history.",
  input: onTab,
  effect: 'page',
  commands: ['go back', 'go_back'],
  plan: { fields: {}, examples: [{ request: 'return to the page before', fields: {} }], toInput: () => ({}) },
  label: () => label.back(),
  ground: ({ tab }, context) => context.tab(tab),
  run: (_, context, tab) => travel('back', tab, context),
});

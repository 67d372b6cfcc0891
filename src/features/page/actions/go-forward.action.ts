import { defineAction } from '../../../core/actions/action';
import { onTab } from '../page';
import { label } from '../text';
import { travel } from '../travel';

declare module '../../../core/actions/action' {
  interface ActionSchemas {
    goForward: typeof onTab;
  }
}

export default defineAction({
  name: 'goForward',
  description: "Go forward one page in the tab's history.",
  input: onTab,
  effect: 'page',
  commands: ['go forward'],
  plan: { fields: {}, examples: [{ request: 'forward again to where I was', fields: {} }], toInput: () => ({}) },
  label: () => label.forward(),
  ground: ({ tab }, context) => context.tab(tab),
  run: (_, context, tab) => travel('forward', tab, context),
});

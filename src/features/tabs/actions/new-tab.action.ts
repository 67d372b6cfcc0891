import { z } from 'zod';
import { defineAction } from '../../../core/actions/action';
import { everyTab } from '../shared';
import { text } from '../text';

const inputSchema = z.object({ newWindow: z.boolean().optional() });

declare module '../../../core/actions/action' {
  interface ActionSchemas {
    newTab: typeof inputSchema;
  }
}

export default defineAction({
  name: 'newTab',
  description: 'Open a blank tab or window.',
  input: inputSchema,
  effect: 'tabs',
  commands: ['new tab', 'open a new window'],
  plan: { fields: {}, examples: [{ request: 'give me a blank tab', fields: {} }], toInput: () => ({}) },
  label: ({ newWindow }) => (newWindow ? text.newWindow() : text.newTab()),
  async run({ newWindow }, context) {
    const { tabs } = context.services;
    const active = !context.run.background;
    const tab = await (newWindow
      ? tabs.openWindow({}, active)
      : tabs.open(undefined, { active, windowId: await context.windowId() }));
    context.follow(tab.id, true);
    return { summary: text.openedBlank(), tabIds: [tab.id], data: { tabId: tab.id } };
  },
  verify: (_input, context, _grounded, { tabIds }) => everyTab(context, tabIds, () => true),
});

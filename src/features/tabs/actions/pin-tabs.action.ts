import { z } from 'zod';
import { defineAction } from '../../../core/actions/action';
import { describeTabs } from '../../../wording/tabs';
import { tabsForm } from '../plan-forms';
import { everyTab, setFlag, withTabs } from '../shared';
import { text } from '../text';

const inputSchema = withTabs.extend({ pinned: z.boolean().default(true) });

declare module '../../../core/actions/action' {
  interface ActionSchemas {
    pinTabs: typeof inputSchema;
  }
}

export default defineAction({
  name: 'pinTabs',
  description: 'Pin or unpin tabs.',
  input: inputSchema,
  effect: 'tabs',
  commands: ['pin', 'unpin all tabs'],
  plan: tabsForm({
    fields: { change: 'pin or unpin' },
    choices: { change: ['pin', 'unpin'] },
    examples: [
      { request: 'fasten Slack to the tab bar', fields: { tabs: 'Slack tabs', change: 'pin' } },
      { request: 'unfasten this tab from the bar', fields: { tabs: 'this tab', change: 'unpin' } },
    ],
    rest: ({ change }) => ({ pinned: change !== 'unpin' }),
  }),
  label: ({ tabs, pinned }) => text[pinned ? 'pin' : 'unpin']({ tabs: describeTabs(tabs) }),
  ground: ({ tabs }, context) => context.tabs(tabs),
  run: ({ pinned }, context, { tabs }) => setFlag(context, tabs, 'pinned', pinned),
  verify: ({ pinned }, context, _, { tabIds }) => everyTab(context, tabIds, (tab) => tab.pinned === pinned),
});

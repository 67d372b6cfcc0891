import { z } from 'zod';
import { defineAction } from '../../core/action';
import { describeTabs } from '../../core/tab-words';
import { everyTab, setFlag, withTabs } from './shared';
import { text } from './text';

export default defineAction({
  name: 'pinTabs',
  description: 'Pin or unpin tabs.',
  input: withTabs.extend({ pinned: z.boolean().default(true) }),
  effect: 'tabs',
  commands: ['pin', 'unpin all tabs'],
  label: ({ tabs, pinned }) => text[pinned ? 'pin' : 'unpin']({ tabs: describeTabs(tabs) }),
  ground: ({ tabs }, context) => context.tabs(tabs),
  run: ({ pinned }, context, { tabs }) => setFlag(context, tabs, 'pinned', pinned),
  verify: ({ pinned }, context, _, { tabIds }) => everyTab(context, tabIds, (tab) => tab.pinned === pinned),
});

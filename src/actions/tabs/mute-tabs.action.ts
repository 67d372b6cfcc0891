import { z } from 'zod';
import { defineAction } from '../../core/action';
import { describeTabs } from '../../core/tab-words';
import { everyTab, setFlag, withTabs } from './shared';
import { text } from './text';

export default defineAction({
  name: 'muteTabs',
  description: 'Mute or unmute tabs.',
  input: withTabs.extend({ muted: z.boolean().default(true) }),
  effect: 'tabs',
  commands: ['mute', 'mute other tabs', 'unmute'],
  label: ({ tabs, muted }) => text[muted ? 'mute' : 'unmute']({ tabs: describeTabs(tabs) }),
  ground: ({ tabs }, context) => context.tabs(tabs),
  run: ({ muted }, context, { tabs }) => setFlag(context, tabs, 'muted', muted),
  verify: ({ muted }, context, _, { tabIds }) => everyTab(context, tabIds, (tab) => tab.muted === muted),
});

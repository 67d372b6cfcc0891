import { z } from 'zod';
import { defineAction } from '../../../core/actions/action';
import { describeTabs } from '../../../wording/tabs';
import { tabsForm } from '../plan-forms';
import { everyTab, setFlag, withTabs } from '../shared';
import { text } from '../text';

const inputSchema = withTabs.extend({ muted: z.boolean().default(true) });

declare module '../../../core/actions/action' {
  interface ActionSchemas {
    muteTabs: typeof inputSchema;
  }
}

export default defineAction({
  name: 'muteTabs',
  description: 'Mute or unmute tabs.',
  input: inputSchema,
  effect: 'tabs',
  commands: ['mute', 'mute other tabs', 'unmute'],
  plan: tabsForm({
    fields: { change: 'mute or unmute' },
    choices: { change: ['mute', 'unmute'] },
    examples: [
      { request: 'Twitch is too loud', fields: { tabs: 'Twitch tabs', change: 'mute' } },
      { request: 'I want the sound back on this tab', fields: { tabs: 'this tab', change: 'unmute' } },
    ],
    rest: ({ change }) => ({ muted: change !== 'unmute' }),
  }),
  label: ({ tabs, muted }) => text[muted ? 'mute' : 'unmute']({ tabs: describeTabs(tabs) }),
  ground: ({ tabs }, context) => context.tabs(tabs),
  run: ({ muted }, context, { tabs }) => setFlag(context, tabs, 'muted', muted),
  verify: ({ muted }, context, _, { tabIds }) => everyTab(context, tabIds, (tab) => tab.muted === muted),
});

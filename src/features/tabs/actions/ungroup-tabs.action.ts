import { defineAction } from '../../../core/actions/action';
import { describeTabs, nameTabs } from '../../../wording/tabs';
import { idsOf, NO_GROUP } from '../../../core/tabs/tabs';
import { tabsForm } from '../plan-forms';
import { everyTab, withTabs } from '../shared';
import { text } from '../text';

declare module '../../../core/actions/action' {
  interface ActionSchemas {
    ungroupTabs: typeof withTabs;
  }
}

export default defineAction({
  name: 'ungroupTabs',
  description: 'Take tabs out of their groups.',
  input: withTabs,
  effect: 'tabs',
  commands: ['ungroup all'],
  plan: tabsForm({ examples: [{ request: 'dismantle the Shopping group', fields: { tabs: 'the Shopping group' } }] }),
  label: ({ tabs }) => text.ungroup({ tabs: describeTabs(tabs) }),
  ground: async ({ tabs }, context) => (await context.tabs(tabs)).tabs.filter((tab) => tab.groupId !== NO_GROUP),
  async run(_, context, tabs) {
    if (tabs.length === 0) return { summary: text.nothingToUngroup() };
    await context.services.tabs.ungroup(idsOf(tabs));
    return { summary: text.ungrouped({ tabs: nameTabs(tabs) }), tabIds: idsOf(tabs) };
  },
  verify: (_, context, tabs) => everyTab(context, idsOf(tabs), (tab) => tab.groupId === NO_GROUP),
});

import { defineAction } from '../../../core/actions/action';
import { describeTabs, nameTabs } from '../../../wording/tabs';
import { idsOf } from '../../../core/tabs/tabs';
import { tabsForm } from '../plan-forms';
import { everyTab, withTabs } from '../shared';
import { text } from '../text';

declare module '../../../core/actions/action' {
  interface ActionSchemas {
    sleepTabs: typeof withTabs;
  }
}

export default defineAction({
  name: 'sleepTabs',
  description: 'Put tabs to sleep to free memory; each wakes when it is next opened.',
  input: withTabs,
  effect: 'tabs',
  commands: ['sleep other tabs'],
  plan: tabsForm({ examples: [{ request: 'free the memory that other tabs use', fields: { tabs: 'other tabs' } }] }),
  label: ({ tabs }) => text.sleep({ tabs: describeTabs(tabs) }),
  async ground({ tabs: query }, context) {
    const { tabs } = await context.tabs(query, { mayBeEmpty: query.which === 'others' });
    return tabs.filter((tab) => !tab.active && !tab.audible && !tab.discarded);
  },
  async run(_, context, tabs) {
    const results = await Promise.all(tabs.map((tab) => context.services.tabs.discard(tab.id)));
    const working = results[tabs.findIndex((tab) => tab.id === context.run.workingTabId)];
    if (working) context.follow(working.id);
    const asleep = results.filter((tab) => tab !== undefined);
    return {
      summary: asleep.length > 0 ? text.slept({ tabs: nameTabs(asleep) }) : text.nothingToSleep(),
      tabIds: idsOf(asleep),
    };
  },
  verify: (_input, context, _tabs, { tabIds }) => everyTab(context, tabIds, (tab) => tab.discarded),
});

import { defineAction } from '../../../core/actions/action';
import { describeTabs, nameTabs } from '../../../wording/tabs';
import { tabsForm } from '../plan-forms';
import { everyTab, withTabs } from '../shared';
import { text } from '../text';

declare module '../../../core/actions/action' {
  interface ActionSchemas {
    switchTab: typeof withTabs;
  }
}

export default defineAction({
  name: 'switchTab',
  description: 'Bring an open tab to the front.',
  input: withTabs,
  effect: 'tabs',
  commands: ['switch to github', 'next tab', 'go to tab 3'],
  plan: tabsForm({
    examples: [
      { request: 'I would like to be on my calendar', fields: { tabs: 'the calendar tab' } },
      { request: 'back to that article on sleep apnoea', fields: { tabs: 'the sleep apnoea tab' } },
    ],
  }),
  label: ({ tabs }) => text.switch({ tabs: describeTabs({ ...tabs, single: true }) }),
  async ground({ tabs: query }, context) {
    // A wrong switch costs nothing, so the best or latest match is taken without a question.
    const { tabs, byMeaning } = await context.tabs({ ...query, single: false });
    const [first] = tabs;
    if (!first) throw new Error('The query chose no tab.');
    if (byMeaning) return first;
    const elsewhere = tabs.filter((tab) => tab.id !== context.run.workingTabId);
    return elsewhere.sort((a, b) => b.lastAccessed - a.lastAccessed)[0] ?? first;
  },
  async run(_, context, tab) {
    if (!context.run.background) await context.services.tabs.activate(tab.id);
    context.follow(tab.id);
    return { summary: text.switched({ tabs: nameTabs([tab]) }), tabIds: [tab.id] };
  },
  verify: (_, context, { id }) => everyTab(context, [id], (tab) => tab.active || Boolean(context.run.background)),
});

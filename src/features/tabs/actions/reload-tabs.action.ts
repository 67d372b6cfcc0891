import { defineAction } from '../../../core/actions/action';
import { describeTabs, nameTabs } from '../../../wording/tabs';
import { UserError } from '../../../core/app/errors';
import { idsOf } from '../../../core/tabs/tabs';
import { tabsForm } from '../plan-forms';
import { arrival, withTabs } from '../shared';
import { text } from '../text';

declare module '../../../core/actions/action' {
  interface ActionSchemas {
    reloadTabs: typeof withTabs;
  }
}

export default defineAction({
  name: 'reloadTabs',
  description: 'Reload tabs.',
  input: withTabs,
  effect: 'tabs',
  commands: ['reload', 'reload all tabs'],
  plan: tabsForm({
    examples: [
      { request: 'fetch the latest version of this page', fields: { tabs: 'this tab' } },
      { request: 'update the dashboard tabs', fields: { tabs: 'dashboard tabs' } },
    ],
  }),
  label: ({ tabs }) => text.reload({ tabs: describeTabs(tabs) }),
  ground: ({ tabs }, context) => context.tabs(tabs),
  async run(_, context, { tabs }) {
    const began = await Promise.all(tabs.map((tab) => context.services.tabs.reload(tab.id)));
    const refused = tabs.filter((_tab, i) => !began[i]);
    if (refused.length > 0) throw new UserError(text.notReloaded({ tabs: nameTabs(refused) }), 'not-verified');
    if (tabs.length === 1 && tabs[0]) return arrival(tabs[0].id, context, text.reloaded);
    return { summary: text.reloaded({ tabs: nameTabs(tabs) }), tabIds: idsOf(tabs) };
  },
});

import { defineAction } from '../../../core/actions/action';
import { isWebAddress } from '../../../lib/address';
import { UserError } from '../../../core/app/errors';
import { tabQuerySchema } from '../../../core/tabs/tab-query';
import { describeTabs } from '../../../wording/tabs';
import { NO_GROUP } from '../../../core/tabs/tabs';
import { areGrouped, type Bundle, makeGroups } from '../bundles';
import { tabsForm } from '../plan-forms';
import { withTabs } from '../shared';
import { text } from '../text';

const MOST_TABS = 2000;

const inputSchema = withTabs.extend({ tabs: tabQuerySchema.default({ which: 'all' }) });

declare module '../../../core/actions/action' {
  interface ActionSchemas {
    groupByTopic: typeof inputSchema;
  }
}

export default defineAction({
  name: 'groupByTopic',
  description: 'Put tabs into named groups by what they are about.',
  input: inputSchema,
  effect: 'tabs',
  commands: ['group tabs by topic'],
  plan: tabsForm({ examples: [{ request: 'tabs on the same subject belong together', fields: { tabs: 'all tabs' } }] }),
  label: ({ tabs }) => text.groupByTopic({ tabs: describeTabs(tabs) }),
  async ground({ tabs: query }, context) {
    const { tabs } = await context.tabs(query);
    const loose = tabs.filter((tab) => !tab.pinned && tab.groupId === NO_GROUP && isWebAddress(tab.url));
    if (loose.length > MOST_TABS) throw new UserError(text.tooManyForTopics({ limit: MOST_TABS }));
    context.status(text.readingTitles());
    const bundles: Bundle[] = [];
    for (const strip of Map.groupBy(loose, (tab) => tab.windowId).values()) {
      if (strip.length > 1) bundles.push(...(await context.services.topics.group(strip, context)));
    }
    return bundles;
  },
  run: async (_, context, bundles) =>
    bundles.length > 0 ? makeGroups(bundles, context) : { summary: text.noTopics() },
  verify: (_input, context, _bundles, outcome) => areGrouped(outcome, context),
});

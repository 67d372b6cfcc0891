import { z } from 'zod';
import { defineAction } from '../../../core/actions/action';
import { describeTabs } from '../../../wording/tabs';
import { UserError } from '../../../core/app/errors';
import { siteNameOf, siteOf } from '../../../lib/site';
import { type Arrangement, NO_GROUP, type Tab } from '../../../core/tabs/tabs';
import { areGrouped, type Bundle, existingGroup, makeGroups } from '../bundles';
import { tabsForm } from '../plan-forms';
import { withTabs } from '../shared';
import { text } from '../text';

const COLORS = ['blue', 'green', 'orange', 'purple', 'cyan', 'pink', 'yellow', 'red', 'grey'] as const;

/** Window by window, leaving the user's own groups and lone tabs as they are. */
function bySite(tabs: Tab[], arrangement: Arrangement): Bundle[] {
  const loose = tabs.filter((tab) => tab.groupId === NO_GROUP && siteOf(tab.url));
  const sites = [...Map.groupBy(loose, (tab) => `${tab.windowId} ${siteOf(tab.url)}`).values()];
  const namesakes = Map.groupBy(new Set(loose.map((tab) => siteOf(tab.url))), (site) => siteNameOf(`http://${site}`));
  return sites
    .flatMap((members) => {
      if (!members[0]) return [];
      const { url, windowId } = members[0];
      const title = namesakes.get(siteNameOf(url))?.length === 1 ? siteNameOf(url) : siteOf(url);
      return { title, tabs: members, groupId: existingGroup(title, arrangement, windowId) };
    })
    .filter((bundle) => bundle.tabs.length > 1 || bundle.groupId !== undefined);
}

const inputSchema = withTabs.extend({
  title: z.string().max(300).optional(),
  by: z.enum(['site']).optional(),
  color: z.enum(COLORS).optional(),
});

declare module '../../../core/actions/action' {
  interface ActionSchemas {
    groupTabs: typeof inputSchema;
  }
}

export default defineAction({
  name: 'groupTabs',
  description: 'Put tabs into one named group, or into a group for each site.',
  input: inputSchema,
  effect: 'tabs',
  commands: ['group tabs by site', 'group github tabs as Code'],
  plan: tabsForm({
    fields: { title: 'the name of the one group, or empty', by: 'site makes a group for each site' },
    choices: { by: ['together', 'site'] },
    examples: [
      {
        request: 'round up the Jira pages and label them Sprint',
        fields: { tabs: 'Jira tabs', title: 'Sprint', by: 'together' },
      },
      { request: 'each domain should have its own group', fields: { tabs: 'all tabs', title: '', by: 'site' } },
    ],
    rest: ({ title, by }) => (by === 'site' ? { by: 'site' as const } : { title: title || undefined }),
  }),
  label: ({ tabs, title, by }) =>
    text[by ? 'groupBySite' : title ? 'groupAs' : 'group']({ tabs: describeTabs(tabs), title: title ?? '' }),
  async ground({ tabs: query, title = '', by }, context): Promise<Bundle[]> {
    const { tabs: chosen, arrangement } = await context.tabs(query);
    const tabs = chosen.filter((tab) => !tab.pinned);
    if (by) return bySite(tabs, arrangement);
    if (tabs.length === 0) throw new UserError(text.onlyPinned());
    return [{ title, tabs, groupId: existingGroup(title, arrangement) }];
  },
  run: async ({ color }, context, bundles) =>
    bundles.length > 0 ? makeGroups(bundles, context, color) : { summary: text.nothingToGroup() },
  verify: (_input, context, _bundles, outcome) => areGrouped(outcome, context),
});

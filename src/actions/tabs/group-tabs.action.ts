import { z } from 'zod';
import { defineAction } from '../../core/action';
import { describeTabs, nameTabs } from '../../core/tab-words';
import { UserError } from '../../core/errors';
import { siteNameOf, siteOf } from '../../core/site';
import { type Arrangement, idsOf, NO_GROUP, type Tab } from '../../core/tabs';
import { fold } from '../../core/words';
import { everyTab, withTabs } from './shared';
import { text } from './text';

const COLORS = ['blue', 'green', 'orange', 'purple', 'cyan', 'pink', 'yellow', 'red', 'grey'] as const;

interface Bundle {
  title: string;
  tabs: Tab[];
  /** A group of that name that is there already. */
  groupId?: number;
}

function existingGroup(title: string, { groups }: Arrangement, windowId?: number): number | undefined {
  return groups.find(
    (group) => title && fold(group.title) === fold(title) && (windowId ?? group.windowId) === group.windowId,
  )?.id;
}

/** Window by window, leaving the user's own groups and lone tabs as they are. */
function bySite(tabs: Tab[], arrangement: Arrangement): Bundle[] {
  const loose = tabs.filter((tab) => tab.groupId === NO_GROUP && siteOf(tab.url));
  const sites = [...Map.groupBy(loose, (tab) => `${tab.windowId} ${siteOf(tab.url)}`).values()];
  const namesakes = Map.groupBy(new Set(loose.map((tab) => siteOf(tab.url))), (site) => siteNameOf(`http://${site}`));
  return sites
    .map((members) => {
      const { url, windowId } = members[0]!;
      const title = namesakes.get(siteNameOf(url))?.length === 1 ? siteNameOf(url) : siteOf(url);
      return { title, tabs: members, groupId: existingGroup(title, arrangement, windowId) };
    })
    .filter((bundle) => bundle.tabs.length > 1 || bundle.groupId !== undefined);
}

export default defineAction({
  name: 'groupTabs',
  description: 'Put tabs into one named group, or into a group for each site.',
  input: withTabs.extend({
    title: z.string().max(300).optional(),
    by: z.enum(['site']).optional(),
    color: z.enum(COLORS).optional(),
  }),
  effect: 'tabs',
  commands: ['group tabs by site', 'group github tabs as Code'],
  label: ({ tabs, title, by }) =>
    text[by ? 'groupBySite' : title ? 'groupAs' : 'group']({ tabs: describeTabs(tabs), title: title ?? '' }),
  async ground({ tabs: query, title = '', by }, context): Promise<Bundle[]> {
    const { tabs: chosen, arrangement } = await context.tabs(query);
    const tabs = chosen.filter((tab) => !tab.pinned);
    if (by) return bySite(tabs, arrangement);
    if (tabs.length === 0) throw new UserError(text.onlyPinned());
    return [{ title, tabs, groupId: existingGroup(title, arrangement) }];
  },
  async run({ color }, context, bundles) {
    if (bundles.length === 0) return { summary: text.nothingToGroup() };
    const groupOf = new Map<number, number>();
    const make = async ({ title, tabs, groupId }: Bundle): Promise<void> => {
      const into = groupId === undefined ? { windowId: tabs[0]!.windowId, title, color } : { id: groupId };
      const id = await context.services.tabs.group(idsOf(tabs), into);
      for (const tab of tabs) groupOf.set(tab.id, id);
    };
    await Promise.all(bundles.map(make));
    const tabs = bundles.flatMap((bundle) => bundle.tabs);
    const titles = bundles.map(({ title }) => (title ? `“${title}”` : text.untitled())).join(', ');
    return {
      summary: text.grouped({ count: bundles.length, tabs: nameTabs(tabs), titles }),
      tabIds: idsOf(tabs),
      data: Object.fromEntries(groupOf),
    };
  },
  verify: (_input, context, _bundles, { tabIds, data }) =>
    everyTab(context, tabIds, (tab) => tab.groupId === (data as Record<number, number>)[tab.id]),
});

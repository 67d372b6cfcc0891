import type { ActionContext, Outcome } from '../../core/actions/action';
import { nameTabs } from '../../wording/tabs';
import { type Arrangement, idsOf, type Tab } from '../../core/tabs/tabs';
import { fold } from '../../lib/words';
import { everyTab } from './shared';
import { text } from './text';

/** Tabs that are to be one group. */
export interface Bundle {
  title: string;
  tabs: Tab[];
  /** A group of that name that is there already. */
  groupId?: number;
}

export function existingGroup(title: string, { groups }: Arrangement, windowId?: number): number | undefined {
  return groups.find(
    (group) => title && fold(group.title) === fold(title) && (windowId ?? group.windowId) === group.windowId,
  )?.id;
}

export async function makeGroups(bundles: Bundle[], context: ActionContext, color?: string): Promise<Outcome> {
  const groupOf = new Map<number, number>();
  const make = async ({ title, tabs, groupId }: Bundle): Promise<void> => {
    const [first] = tabs;
    if (!first) throw new Error(`The group “${title}” has no tabs.`);
    const into = groupId === undefined ? { windowId: first.windowId, title, color } : { id: groupId };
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
}

export function areGrouped({ tabIds, data }: Outcome, context: ActionContext): Promise<boolean> {
  return everyTab(context, tabIds, (tab) => tab.groupId === (data as Record<number, number>)[tab.id]);
}

import { z } from 'zod';
import type { ActionContext, Outcome } from '../../core/actions/action';
import { toWebAddress } from '../../lib/address';
import { UserError } from '../../core/app/errors';
import { tabQuerySchema } from '../../core/tabs/tab-query';
import { nameTabs } from '../../wording/tabs';
import { idsOf, type Tab } from '../../core/tabs/tabs';
import { text } from './text';

export const withTabs = z.object({ tabs: tabQuerySchema });
export const addressSchema = z.string().trim().min(1).max(20_000);

export function webAddress(typed: string): string {
  const url = toWebAddress(typed);
  if (!url) throw new UserError(text.notAnAddress({ address: typed.slice(0, 100) }), 'bad-address');
  return url;
}

/** A page that does not load leaves its tab at the right address, which is said, not hidden. */
export async function arrival(tabId: number, context: ActionContext, say: typeof text.opened): Promise<Outcome> {
  try {
    const tab = await context.services.tabs.loaded(tabId, context.signal);
    return {
      summary: say({ tabs: nameTabs([tab]) }),
      tabIds: [tabId],
      data: { tabId, url: tab.url, title: tab.title },
    };
  } catch (error) {
    if (!(error instanceof UserError) || error.code !== 'load-failed') throw error;
    const problem = error.message;
    return {
      summary: text.openedUnloaded({ problem }),
      unverified: true,
      tabIds: [tabId],
      data: { tabId, loadError: problem },
    };
  }
}

/** Reads back whether each of the tabs is open and as it should be. */
export async function everyTab(
  context: ActionContext,
  tabIds: number[] = [],
  holds: (tab: Tab) => boolean,
): Promise<boolean> {
  const live = new Map((await context.arrangement()).tabs.map((tab) => [tab.id, tab]));
  return tabIds.map((id) => live.get(id)).every((tab) => tab && holds(tab));
}

export async function setFlag(
  context: ActionContext,
  tabs: Tab[],
  flag: 'pinned' | 'muted',
  value: boolean,
): Promise<Outcome> {
  const changing = tabs.filter((tab) => tab[flag] !== value);
  if (changing.length === 0) return { summary: text.already({ tabs: nameTabs(tabs) }), tabIds: idsOf(tabs) };
  // Chrome puts each unpinned tab first among the others, so going backwards keeps their order.
  const changed = await context.services.tabs.update(idsOf(value ? changing : changing.toReversed()), {
    [flag]: value,
  });
  return {
    summary: text[value ? flag : (`un${flag}` as const)]({ tabs: nameTabs(changing) }),
    tabIds: idsOf(tabs),
    changedTabs: flag === 'muted' ? changed : undefined,
  };
}

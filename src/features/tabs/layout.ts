import type { ActionContext } from '../../core/actions/action';
import { type Arrangement, idsOf, NO_GROUP, slotOf, type Tab } from '../../core/tabs/tabs';

/** The tabs that each window should hold, in order. */
export interface Layout {
  windows: Map<number, Tab[]>;
  arrangement: Arrangement;
}

export async function applyLayout({ windows, arrangement }: Layout, context: ActionContext): Promise<void> {
  for (const [windowId, tabs] of windows) {
    await context.services.tabs.layOut(
      windowId,
      tabs.map((tab) => slotOf(tab, arrangement)),
    );
  }
}

/** Chrome keeps pinned tabs first whatever was asked, so order is checked on each side of that line. */
export async function hasLayout({ windows }: Layout, context: ActionContext): Promise<boolean> {
  const live = (await context.arrangement()).tabs;
  return [...windows].every(([windowId, tabs]) => {
    const wanted = new Set(idsOf(tabs));
    const found = live.filter((tab) => tab.windowId === windowId && wanted.has(tab.id));
    return idsOf(found).join() === idsOf(tabs.toSorted((a, b) => Number(b.pinned) - Number(a.pinned))).join();
  });
}

/** Tabs that leave part of a group behind leave the group; a group that moves whole stays one. */
export function travelling(tabs: Tab[], arrangement: Arrangement): Tab[] {
  const moving = new Set(idsOf(tabs));
  const split = new Set(arrangement.tabs.filter((tab) => !moving.has(tab.id)).map((tab) => tab.groupId));
  const strip = arrangement.tabs.filter((tab) => moving.has(tab.id));
  return strip.map((tab) => (split.has(tab.groupId) ? { ...tab, groupId: NO_GROUP } : tab));
}

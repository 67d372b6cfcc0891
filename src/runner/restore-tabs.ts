import { type Arrangement, idsOf, isBlank, type Slot, slotOf, type Tab, type Tabs } from '../core/tabs/tabs';
import type { AliasBook } from './aliases';

export interface TabChange {
  before: Arrangement;
  after: Arrangement;
  opened: number[];
}

export interface Restored {
  reopened: number;
  /** Addresses that an extension may not open, such as files. */
  refused: string[];
}

const byId = ({ tabs }: Arrangement): Map<number, Tab> => new Map(tabs.map((tab) => [tab.id, tab]));
const byWindow = ({ tabs }: Arrangement): Map<number, Tab[]> => Map.groupBy(tabs, (tab) => tab.windowId);

/** The tabs that the step closed, moved, pinned or grouped. Whatever the user did to the others since is left alone. */
function displacedBy({ before, after }: TabChange): Set<number> {
  const later = byId(after);
  const displaced = new Set<number>();
  for (const [windowId, tabs] of byWindow(before)) {
    const stayed = tabs.flatMap((tab) => later.get(tab.id) ?? []).filter((tab) => tab.windowId === windowId);
    const reordered = stayed.some(({ index }, i) => index < (stayed[i - 1]?.index ?? index));
    for (const tab of tabs) {
      const now = later.get(tab.id);
      const same = now?.windowId === windowId && now.pinned === tab.pinned && now.groupId === tab.groupId;
      if (reordered || !same) displaced.add(tab.id);
    }
  }
  return displaced;
}

/** Ids change when a tab sleeps or the browser restarts, and the user may have reopened a tab by hand. */
function recogniseByAddress({ before, after }: TabChange, live: Arrangement, aliases: AliasBook): void {
  const recorded = new Set(idsOf([...before.tabs, ...after.tabs]));
  const strangers = Map.groupBy(
    live.tabs.filter((tab) => !recorded.has(tab.id)),
    (tab) => tab.url,
  );
  const alive = byId(live);
  const later = byId(after);
  const missing = before.tabs.filter((tab) => !alive.has(tab.id));
  // Tabs that the step left open have the first claim on a look-alike.
  for (const tab of missing.sort((a, b) => Number(later.has(b.id)) - Number(later.has(a.id)))) {
    const twin = strangers.get(tab.url)?.shift();
    if (twin) aliases.set('tab', tab.id, twin.id);
  }
}

/** Makes the closed tabs and windows again; where they stand is settled afterwards. */
async function reopen(
  { before, after }: TabChange,
  live: Arrangement,
  tabs: Tabs,
  aliases: AliasBook,
): Promise<Restored> {
  const restored: Restored = { reopened: 0, refused: [] };
  const [later, alive] = [byId(after), byId(live)];
  for (const [oldWindowId, members] of byWindow(before)) {
    let windowId = (await tabs.hasWindow(oldWindowId)) ? oldWindowId : undefined;
    const unmoved = members.find((tab) => alive.has(tab.id) && later.get(tab.id)?.windowId === oldWindowId);
    windowId ??= unmoved && alive.get(unmoved.id)?.windowId;
    // A window that went later, as all do at a restart, is not the step's to bring back: its tabs open in the present one.
    const wasEmptied = after.tabs.every((tab) => tab.windowId !== oldWindowId);
    for (const tab of members) {
      const open = alive.get(tab.id);
      if (open) {
        windowId ??= (wasEmptied ? await tabs.openWindow({ tabId: tab.id }, false) : open).windowId;
      } else if (!later.has(tab.id)) {
        const opening =
          windowId || !wasEmptied
            ? tabs.open(tab.url, { active: false, windowId })
            : tabs.openWindow({ url: tab.url }, false);
        const made = await opening.catch(() => void restored.refused.push(tab.url));
        if (!made) continue;
        aliases.set('tab', tab.id, made.id);
        windowId = made.windowId;
        restored.reopened++;
      }
    }
    if (windowId) aliases.set('window', oldWindowId, windowId);
  }
  return restored;
}

/** The window as it is, with each displaced tab back after the neighbour that it had. */
function slotsFor(members: Tab[], displaced: Set<number>, before: Arrangement, live: Arrangement): Slot[] {
  const alive = byId(live);
  const settled = live.tabs.filter((tab) => tab.windowId === members[0]?.windowId && !displaced.has(tab.id));
  const slots = settled.map((tab) => slotOf(tab, live));
  let at = 0;
  for (const tab of members.filter(({ id }) => alive.has(id))) {
    if (displaced.has(tab.id)) slots.splice(at++, 0, slotOf(tab, before));
    else at = slots.findIndex((slot) => slot.id === tab.id) + 1 || at;
  }
  return slots;
}

export async function restoreTabs(recorded: TabChange, tabs: Tabs, aliases: AliasBook): Promise<Restored> {
  const current = (): TabChange => ({
    before: aliases.update(recorded.before),
    after: aliases.update(recorded.after),
    opened: recorded.opened.map((id) => aliases.get('tab', id)),
  });
  const found = await tabs.arrangement();
  recogniseByAddress(current(), found, aliases);
  const restored = await reopen(current(), found, tabs, aliases);
  await aliases.save();

  const { before, after, opened } = current();
  const [earlier, later] = [byId(before), byId(after)];
  // A blank tab that the step added is the one that kept a window open.
  const added = found.tabs.filter(
    (tab) => !earlier.has(tab.id) && later.has(tab.id) && (opened.includes(tab.id) || isBlank(tab)),
  );
  if (added.length > 0) await tabs.close(idsOf(added), before.tabs.length === 0 ? added[0]?.windowId : undefined);

  const displaced = displacedBy({ before, after, opened });
  for (const [windowId, members] of byWindow(before)) {
    if (!members.some((tab) => displaced.has(tab.id)) || !(await tabs.hasWindow(windowId))) continue;
    const groupIds = await tabs.layOut(windowId, slotsFor(members, displaced, before, await tabs.arrangement()));
    for (const [oldId, newId] of groupIds) aliases.set('group', oldId, newId);
  }
  await aliases.save();

  const alive = byId(await tabs.arrangement());
  for (const tab of before.tabs) {
    const now = alive.get(tab.id);
    if (!now) continue;
    const wasChanged = (key: 'muted' | 'active'): boolean =>
      later.get(tab.id)?.[key] !== tab[key] && now[key] !== tab[key];
    if (wasChanged('muted')) await tabs.update([tab.id], { muted: tab.muted });
    if (tab.active && wasChanged('active')) await tabs.activate(tab.id);
  }
  return restored;
}

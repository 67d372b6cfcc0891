import type { TabQuery } from '../../core/tabs/tab-query';
import { isBlank, NO_GROUP, type Tab } from '../../core/tabs/tabs';
import { canonicalAddress } from './match';

export interface Standpoint {
  /** Every tab that the run may see. */
  all: Tab[];
  current?: Tab;
  opened: number[];
  mentioned: number[];
  /** The tabs of the very last step, if it had any. */
  justMentioned: number[];
}

/** Of each set of twins, the one that the user would miss most stays. */
function duplicates({ all, current }: Standpoint): Tab[] {
  const worth = (tab: Tab): number =>
    [tab.pinned, tab.audible, tab.id === current?.id, tab.groupId !== NO_GROUP].reduce(
      (sum, is) => sum * 2 + Number(is),
      0,
    );
  const twins = Map.groupBy(all, (tab) => canonicalAddress(tab.url));
  return [...twins.values()].flatMap((tabs) => tabs.toSorted((a, b) => worth(b) - worth(a)).slice(1));
}

export function windowOf({ all, current }: Standpoint): Tab[] {
  return all.filter((tab) => tab.windowId === current?.windowId);
}

export function withIds(ids: number[], tabs: Tab[]): Tab[] {
  const wanted = new Set(ids);
  return tabs.filter((tab) => wanted.has(tab.id));
}

/** `first`, `last` and `others` choose among `tabs`, so that they combine with a name: "the last GitHub tab". */
export function pick({ which = 'all', count = 1, single }: TabQuery, tabs: Tab[], standpoint: Standpoint): Tab[] {
  const { current, opened, mentioned, justMentioned } = standpoint;
  const strip = windowOf(standpoint);
  const at = strip.findIndex((tab) => tab.id === current?.id);
  const among = (chosen: (Tab | undefined)[]): Tab[] => {
    const set = new Set(chosen);
    return tabs.filter((tab) => set.has(tab));
  };
  // Switching goes round the strip, but nothing else is done to the tab at its far end.
  const neighbour = (offset: number): Tab[] =>
    among([single ? strip[at + offset] : strip.at((at + offset) % strip.length)]);
  const choose: Record<typeof which, () => Tab[]> = {
    all: () => tabs,
    current: () => among([strip[at]]),
    it: () => among([(justMentioned.length === 1 && tabs.find((tab) => tab.id === justMentioned[0])) || strip[at]]),
    others: () => tabs.filter((tab) => tab.id !== current?.id),
    duplicates: () => among(duplicates(standpoint)),
    left: () => among(strip.slice(0, at)),
    right: () => among(strip.slice(at + 1)),
    first: () => among(strip).slice(0, count),
    last: () => among(strip).slice(-count),
    next: () => neighbour(1),
    previous: () => neighbour(-1),
    pinned: () => tabs.filter((tab) => tab.pinned),
    unpinned: () => tabs.filter((tab) => !tab.pinned),
    playing: () => tabs.filter((tab) => tab.audible),
    muted: () => tabs.filter((tab) => tab.muted),
    sleeping: () => tabs.filter((tab) => tab.discarded),
    grouped: () => tabs.filter((tab) => tab.groupId !== NO_GROUP),
    ungrouped: () => tabs.filter((tab) => tab.groupId === NO_GROUP),
    blank: () => tabs.filter(isBlank),
    opened: () => withIds(opened, tabs),
    mentioned: () => withIds(mentioned, tabs),
  };
  return choose[which]();
}

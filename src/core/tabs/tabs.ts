export interface Tab {
  id: number;
  windowId: number;
  index: number;
  url: string;
  title: string;
  active: boolean;
  pinned: boolean;
  audible: boolean;
  muted: boolean;
  discarded: boolean;
  loading: boolean;
  /** -1 outside any group. */
  groupId: number;
  lastAccessed: number;
}

export interface TabGroup {
  id: number;
  windowId: number;
  title: string;
  color: string;
  collapsed: boolean;
}

/** The user's tabs in normal windows, in strip order, without the extension's own pages. */
export interface Arrangement {
  tabs: Tab[];
  groups: TabGroup[];
}

/** Where a tab should stand. A group whose id is not that of a live group is made. */
export interface Slot {
  id: number;
  pinned: boolean;
  group?: Omit<TabGroup, 'windowId'>;
}

export interface Tabs {
  arrangement(): Promise<Arrangement>;
  get(tabId: number): Promise<Tab | undefined>;
  /** "This page": the window's active tab, or the most recently active one that is not the extension's own. */
  current(windowId?: number): Promise<Tab | undefined>;
  hasWindow(windowId: number): Promise<boolean>;
  open(url: string | undefined, options: { active: boolean; windowId?: number }): Promise<Tab>;
  /** Opens a window around an existing tab or a new one, and resolves with that tab. */
  openWindow(first: { tabId: number } | { url?: string }, focused: boolean): Promise<Tab>;
  /** Resolves once the browser has left the old page, or has given up. */
  navigate(tabId: number, url: string): Promise<void>;
  /** Resolves once the page can be used; rejects with `load-failed` when the browser shows its error page instead. */
  loaded(tabId: number, signal: AbortSignal): Promise<Tab>;
  /** The window `keepOpen` gets a blank tab in place of its last one, as closing it would close the panel too. */
  close(tabIds: number[], keepOpen?: number): Promise<void>;
  activate(tabId: number): Promise<void>;
  /** Resolves with the tabs as the browser then has them. */
  update(tabIds: number[], change: { pinned?: boolean; muted?: boolean }): Promise<Tab[]>;
  /** Resolves with whether the browser began to load the page again. */
  reload(tabId: number): Promise<boolean>;
  /** Resolves with the sleeping tab, which may have a new id, or undefined when the browser refuses. */
  discard(tabId: number): Promise<Tab | undefined>;
  duplicate(tabId: number): Promise<Tab>;
  /** Sets the zoom, if a percentage is given, and resolves with what it then is. 0 is the browser's default. */
  zoom(tabId: number, percent?: number): Promise<number>;
  /** Adds tabs to a group, or makes one in a window. Resolves with the group's id. */
  group(tabIds: number[], into: { id: number } | { windowId: number; title: string; color?: string }): Promise<number>;
  ungroup(tabIds: number[]): Promise<void>;
  /** Brings tabs into a window, in this order. Resolves with the live id of each slot's group. */
  layOut(windowId: number, slots: Slot[]): Promise<Map<number, number>>;
}

export const NO_GROUP = -1;

export const idsOf = (tabs: readonly { id: number }[]): number[] => tabs.map((tab) => tab.id);

export function isBlank(tab: Tab): boolean {
  return /^(about:blank|(chrome|edge):\/\/new-?tab[\w-]*\/?|)$/.test(tab.url);
}

/** A tab's present place, for a layout that keeps it. */
export function slotOf(tab: Tab, { groups }: Arrangement): Slot {
  return { id: tab.id, pinned: tab.pinned, group: groups.find((group) => group.id === tab.groupId) };
}

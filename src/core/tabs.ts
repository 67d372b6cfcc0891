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

export interface Tabs {
  arrangement(): Promise<Arrangement>;
  get(tabId: number): Promise<Tab | undefined>;
  /** "This page": the window's active tab, or the most recently active one that is not the extension's own. */
  current(windowId?: number): Promise<Tab | undefined>;
  open(url: string | undefined, options: { active: boolean; windowId?: number }): Promise<Tab>;
  navigate(tabId: number, url: string): Promise<void>;
  /** Resolves once the page can be used; rejects when the browser shows its error page instead. */
  loaded(tabId: number, signal: AbortSignal): Promise<Tab>;
  close(tabIds: number[]): Promise<void>;
  activate(tabId: number): Promise<void>;
}

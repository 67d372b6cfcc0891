import type { TabGroup } from './tabs';

export interface TabSet {
  /** The folded name. */
  key: string;
  name: string;
  savedAt: number;
  tabs: { url: string; title: string; pinned: boolean; group?: Omit<TabGroup, 'windowId'> }[];
}

export interface TabSets {
  all(): Promise<TabSet[]>;
  put(set: TabSet): Promise<void>;
  remove(key: string): Promise<void>;
}

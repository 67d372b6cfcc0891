import type { Arrangement, Tab } from '../../core/tabs/tabs';

export function toTab(tab: chrome.tabs.Tab | undefined): Tab {
  if (tab?.id === undefined) throw new Error('Chrome answered with no open tab.');
  const url = tab.pendingUrl && (!tab.url || tab.url === 'about:blank') ? tab.pendingUrl : (tab.url ?? '');
  return {
    id: tab.id,
    windowId: tab.windowId,
    index: tab.index,
    url,
    title: tab.title || url,
    active: tab.active,
    pinned: tab.pinned,
    audible: tab.audible ?? false,
    muted: tab.mutedInfo?.muted ?? false,
    discarded: tab.discarded,
    loading: tab.status === 'loading',
    groupId: tab.groupId,
    lastAccessed: tab.lastAccessed ?? Date.now(),
  };
}

export const queryTabs = async (query: chrome.tabs.QueryInfo): Promise<Tab[]> =>
  (await chrome.tabs.query(query)).map(toTab);

async function usersTabs(query: chrome.tabs.QueryInfo): Promise<Tab[]> {
  const own = chrome.runtime.getURL('');
  return (await queryTabs({ windowType: 'normal', ...query })).filter((tab) => !tab.url.startsWith(own));
}

export async function arrangement(): Promise<Arrangement> {
  const [tabs, groups] = await Promise.all([usersTabs({}), chrome.tabGroups.query({})]);
  return {
    tabs: tabs.sort((a, b) => a.windowId - b.windowId || a.index - b.index),
    groups: groups.map(({ id, windowId, title = '', color, collapsed }) => ({ id, windowId, title, color, collapsed })),
  };
}

export function get(tabId: number): Promise<Tab | undefined> {
  return chrome.tabs.get(tabId).then(toTab, () => undefined);
}

export async function current(windowId?: number): Promise<Tab | undefined> {
  const [active] = await usersTabs({ active: true, ...(windowId ? { windowId } : { lastFocusedWindow: true }) });
  return active ?? (await usersTabs({})).sort((a, b) => b.lastAccessed - a.lastAccessed || b.id - a.id)[0];
}

export function hasWindow(windowId: number): Promise<boolean> {
  return chrome.windows.get(windowId).then(
    () => true,
    () => false,
  );
}

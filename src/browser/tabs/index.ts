import { abortable } from '../../lib/async';
import type { Tabs } from '../../core/tabs/tabs';
import { layOut } from './lay-out';
import { beginLoad, loaded } from './loading';
import { arrangement, current, get, hasWindow, queryTabs, toTab } from './read';

type Ids = [number, ...number[]];

const CLOSE_LIMIT_MS = 15_000;
const MS_PER_CLOSE = 100;

export const tabs: Tabs = {
  arrangement,
  current,
  get,
  hasWindow,
  layOut,
  loaded,

  async open(url, { active, windowId }) {
    if (windowId === undefined && (await chrome.windows.getAll({ windowTypes: ['normal'] })).length === 0) {
      return tabs.openWindow({ url }, active);
    }
    return toTab(await chrome.tabs.create({ url, active, windowId }));
  },

  async openWindow(first, focused) {
    const window = await chrome.windows.create({ ...first, focused });
    return toTab(window?.tabs?.[0]);
  },

  navigate: async (tabId, url) => void (await beginLoad(tabId, () => chrome.tabs.update(tabId, { url }))),
  reload: (tabId) => beginLoad(tabId, () => chrome.tabs.reload(tabId)),

  async close(tabIds, keepOpen) {
    if (keepOpen !== undefined) {
      // Only the first tabs need be looked at: a window with more than are closing keeps one.
      const [beyond] = await chrome.tabs.query({ windowId: keepOpen, index: tabIds.length });
      const held = beyond ? [] : await queryTabs({ windowId: keepOpen });
      const closing = new Set(tabIds);
      if (held.length > 0 && held.every((tab) => closing.has(tab.id))) await chrome.tabs.create({ windowId: keepOpen });
    }
    // A page may ask "Leave site?", and the call never settles if the user stays. The caller reads back what closed.
    const patience = AbortSignal.timeout(CLOSE_LIMIT_MS + tabIds.length * MS_PER_CLOSE);
    await abortable(chrome.tabs.remove(tabIds), patience).catch((error: unknown) => {
      if (!patience.aborted) throw error;
    });
  },

  async activate(tabId) {
    const { windowId } = toTab(await chrome.tabs.update(tabId, { active: true }));
    await chrome.windows.update(windowId, { focused: true });
  },

  async update(tabIds, change) {
    const updated = await Promise.all(tabIds.map((id) => chrome.tabs.update(id, change)));
    return updated.flatMap((tab) => (tab ? toTab(tab) : []));
  },

  async discard(tabId) {
    const tab = await chrome.tabs.discard(tabId).catch(() => undefined);
    return tab && toTab(tab);
  },

  duplicate: async (tabId) => toTab(await chrome.tabs.duplicate(tabId)),

  async zoom(tabId, percent) {
    if (percent !== undefined) await chrome.tabs.setZoom(tabId, percent / 100);
    return Math.round(100 * (await chrome.tabs.getZoom(tabId)));
  },

  async group(tabIds, into) {
    if ('id' in into) return chrome.tabs.group({ groupId: into.id, tabIds: tabIds as Ids });
    const { windowId, title, color } = into;
    const id = await chrome.tabs.group({ tabIds: tabIds as Ids, createProperties: { windowId } });
    await chrome.tabGroups.update(id, { title, color: color as chrome.tabGroups.TabGroup['color'] | undefined });
    return id;
  },

  ungroup: (tabIds) => chrome.tabs.ungroup(tabIds as Ids),
};

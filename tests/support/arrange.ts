/** Opens tabs from `[address, { pinned, group, window, active }]` entries, and waits for their titles. */
export function arrange(deckhand, entries) {
  return deckhand.panel.evaluate(async (entries) => {
    const windows = { 0: (await chrome.windows.getCurrent()).id };
    const groups = {};
    const made = [];
    for (const entry of entries) {
      const [url, { pinned = false, group, window = 0, active = false } = {}] = [entry].flat();
      const tab = windows[window]
        ? await chrome.tabs.create({ url, active: false, windowId: windows[window] })
        : (await chrome.windows.create({ url, focused: false })).tabs[0];
      windows[window] = tab.windowId;
      made.push({ id: tab.id, windowId: tab.windowId, pinned, group, active });
    }
    for (const { id, windowId, pinned, group, active } of made) {
      if (pinned) await chrome.tabs.update(id, { pinned });
      if (group && groups[group]) await chrome.tabs.group({ tabIds: id, groupId: groups[group] });
      else if (group) {
        groups[group] = await chrome.tabs.group({ tabIds: id, createProperties: { windowId } });
        await chrome.tabGroups.update(groups[group], { title: group });
      }
      if (active) await chrome.tabs.update(id, { active });
    }
    await chrome.windows.update(windows[0], { focused: true });
    while ((await chrome.tabs.query({ status: 'loading' })).length > 0)
      await new Promise((resolve) => setTimeout(resolve, 20));
  }, entries);
}

/** Each window as one line: `*` marks a pinned tab, `~` a muted one and `[…]` its group. */
export async function strips(deckhand) {
  const windows = new Map();
  for (const tab of await deckhand.tabs()) {
    const name = tab.url.replace(/^http:\/\/|\.test|\/$/g, '');
    const marks = `${tab.pinned ? '*' : ''}${tab.mutedInfo.muted ? '~' : ''}${name}${tab.group === undefined ? '' : `[${tab.group}]`}`;
    windows.set(tab.windowId, [...(windows.get(tab.windowId) ?? []), marks]);
  }
  return [...windows.values()].map((strip) => strip.join(' '));
}

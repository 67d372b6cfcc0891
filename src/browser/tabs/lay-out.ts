import { idsOf, NO_GROUP, type Slot, type Tab } from '../../core/tabs/tabs';
import { queryTabs } from './read';

type Ids = [number, ...number[]];
type Group = chrome.tabGroups.TabGroup;

/** Tabs that the caller did not list, such as the extension's own, keep their places as nearly as they can. */
function withBystanders(slots: Slot[], present: Tab[], groups: Group[]): Slot[] {
  const listed = new Set(idsOf(slots));
  const all = [...slots];
  for (const { id, index, pinned, groupId } of present.filter((tab) => !listed.has(tab.id))) {
    const group = groups.find((candidate) => candidate.id === groupId);
    all.splice(index, 0, { id, pinned, group: group && { title: '', ...group } });
  }
  return all;
}

/** The strip as Chrome allows it: pinned tabs first, and each group in one piece. */
function toBlocks(slots: Slot[]): Slot[][] {
  const pinned = slots.filter((slot) => slot.pinned).map(({ id }) => ({ id, pinned: true }));
  const others = slots.filter((slot) => !slot.pinned);
  const blocks: Slot[][] = [];
  for (const block of Map.groupBy(others, (slot) => slot.group?.id ?? slot).values()) {
    const previous = blocks.at(-1);
    if (previous && !previous[0]?.group && !block[0]?.group) previous.push(...block);
    else blocks.push(block);
  }
  return pinned.length > 0 ? [pinned, ...blocks] : blocks;
}

async function bringIn(windowId: number, slots: Slot[], everyTab: Tab[]): Promise<void> {
  const wanted = new Map(slots.map((slot) => [slot.id, slot]));
  const elsewhere = everyTab.filter((tab) => tab.windowId !== windowId);
  for (const [groupId, members] of Map.groupBy(elsewhere, (tab) => tab.groupId)) {
    const coming = members.filter((tab) => wanted.has(tab.id));
    if (coming.length === 0) continue;
    const whole = groupId !== NO_GROUP && members.every((tab) => wanted.get(tab.id)?.group?.id === groupId);
    if (whole) await chrome.tabGroups.move(groupId, { windowId, index: -1 });
    else await chrome.tabs.move(idsOf(coming), { windowId, index: -1 });
  }
}

async function setMembership(windowId: number, blocks: Slot[][]): Promise<Map<number, number>> {
  const live = new Map((await queryTabs({ windowId })).map((tab) => [tab.id, tab]));
  const groupIds = new Map<number, number>();
  const slots = blocks.flat();
  const repinned = slots.filter((slot) => live.get(slot.id)?.pinned !== slot.pinned);
  await Promise.all(repinned.map(({ id, pinned }) => chrome.tabs.update(id, { pinned })));
  for (const block of blocks) {
    const group = block[0]?.group;
    if (!group) continue;
    const joining = idsOf(block.filter((slot) => live.get(slot.id)?.groupId !== group.id)) as Ids;
    const exists = await chrome.tabGroups.get(group.id).then(
      (found) => found.windowId === windowId,
      () => false,
    );
    if (exists) {
      if (joining.length > 0) await chrome.tabs.group({ groupId: group.id, tabIds: joining });
      groupIds.set(group.id, group.id);
    } else {
      const made = await chrome.tabs.group({ tabIds: idsOf(block) as Ids, createProperties: { windowId } });
      await chrome.tabGroups.update(made, {
        title: group.title,
        color: group.color as Group['color'],
        collapsed: group.collapsed,
      });
      groupIds.set(group.id, made);
    }
  }
  const leaving = slots.filter((slot) => !slot.group && live.get(slot.id)?.groupId !== NO_GROUP);
  if (leaving.length > 0) await chrome.tabs.ungroup(idsOf(leaving) as Ids);
  return groupIds;
}

/** Works left to right, so every move lands between finished blocks and no tab falls into or out of a group. */
async function setOrder(windowId: number, blocks: Slot[][], groupIds: Map<number, number>): Promise<void> {
  let unplaced = idsOf(await queryTabs({ windowId }));
  let index = 0;
  for (const block of blocks) {
    const ids = idsOf(block);
    const members = new Set(ids);
    const group = block[0]?.group;
    const groupId = group && groupIds.get(group.id);
    if (groupId !== undefined && ids.every((id) => id !== unplaced[0])) await chrome.tabGroups.move(groupId, { index });
    const present = group ? unplaced.filter((id) => members.has(id)) : unplaced;
    const firstWrong = ids.findIndex((id, i) => present[i] !== id);
    if (firstWrong >= 0) await chrome.tabs.move(ids.slice(firstWrong), { index: index + firstWrong });
    unplaced = unplaced.filter((id) => !members.has(id));
    index += ids.length;
  }
}

export async function layOut(windowId: number, slots: Slot[]): Promise<Map<number, number>> {
  const [everyTab, groups] = await Promise.all([queryTabs({}), chrome.tabGroups.query({ windowId })]);
  const present = everyTab.filter((tab) => tab.windowId === windowId);
  const blocks = toBlocks(withBystanders(slots, present, groups));
  await bringIn(windowId, slots, everyTab);
  const groupIds = await setMembership(windowId, blocks);
  await setOrder(windowId, blocks, groupIds);
  return groupIds;
}

import { idsOf, NO_GROUP, type Slot } from '../../core/tabs/tabs';

type Ids = [number, ...number[]];
type Group = chrome.tabGroups.TabGroup;

/** Tabs that the caller did not list, such as the extension's own, keep their places as nearly as they can. */
function withBystanders(slots: Slot[], present: chrome.tabs.Tab[], groups: Group[]): Slot[] {
  const listed = new Set(idsOf(slots));
  const all = [...slots];
  for (const { id, index, pinned, groupId } of present.filter((tab) => !listed.has(tab.id!))) {
    const group = groups.find((candidate) => candidate.id === groupId);
    all.splice(index, 0, { id: id!, pinned, group: group && { title: '', ...group } });
  }
  return all;
}

/** The strip as Chrome allows it: pinned tabs first, and each group in one piece. */
function toBlocks(slots: Slot[]): Slot[][] {
  const pinned = slots.filter((slot) => slot.pinned).map(({ id }) => ({ id, pinned: true }));
  const others = slots.filter((slot) => !slot.pinned);
  const blocks = [pinned as Slot[]];
  for (const block of Map.groupBy(others, (slot) => slot.group?.id ?? slot).values()) {
    const previous = blocks.at(-1)!;
    if (!block[0]!.group && blocks.length > 1 && !previous[0]!.group) previous.push(...block);
    else blocks.push(block);
  }
  return blocks.filter((block) => block.length > 0);
}

async function bringIn(windowId: number, slots: Slot[], everyTab: chrome.tabs.Tab[]): Promise<void> {
  const wanted = new Map(slots.map((slot) => [slot.id, slot]));
  const elsewhere = everyTab.filter((tab) => tab.windowId !== windowId);
  for (const [groupId, members] of Map.groupBy(elsewhere, (tab) => tab.groupId)) {
    const coming = members.filter((tab) => wanted.has(tab.id!));
    if (coming.length === 0) continue;
    const whole = groupId !== NO_GROUP && members.every((tab) => wanted.get(tab.id!)?.group?.id === groupId);
    if (whole) await chrome.tabGroups.move(groupId, { windowId, index: -1 });
    else
      await chrome.tabs.move(
        coming.map((tab) => tab.id!),
        { windowId, index: -1 },
      );
  }
}

async function setMembership(windowId: number, blocks: Slot[][]): Promise<Map<number, number>> {
  const live = new Map((await chrome.tabs.query({ windowId })).map((tab) => [tab.id!, tab]));
  const groupIds = new Map<number, number>();
  const slots = blocks.flat();
  const repinned = slots.filter((slot) => live.get(slot.id)?.pinned !== slot.pinned);
  await Promise.all(repinned.map(({ id, pinned }) => chrome.tabs.update(id, { pinned })));
  for (const block of blocks) {
    const { group } = block[0]!;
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
  let unplaced = (await chrome.tabs.query({ windowId })).map((tab) => tab.id!);
  let index = 0;
  for (const block of blocks) {
    const ids = idsOf(block);
    const members = new Set(ids);
    const { group } = block[0]!;
    if (group && !members.has(unplaced[0]!)) await chrome.tabGroups.move(groupIds.get(group.id)!, { index });
    const present = group ? unplaced.filter((id) => members.has(id)) : unplaced;
    const firstWrong = ids.findIndex((id, i) => present[i] !== id);
    if (firstWrong >= 0) await chrome.tabs.move(ids.slice(firstWrong), { index: index + firstWrong });
    unplaced = unplaced.filter((id) => !members.has(id));
    index += ids.length;
  }
}

export async function layOut(windowId: number, slots: Slot[]): Promise<Map<number, number>> {
  const [everyTab, groups] = await Promise.all([chrome.tabs.query({}), chrome.tabGroups.query({ windowId })]);
  const present = everyTab.filter((tab) => tab.windowId === windowId);
  const blocks = toBlocks(withBystanders(slots, present, groups));
  await bringIn(windowId, slots, everyTab);
  const groupIds = await setMembership(windowId, blocks);
  await setOrder(windowId, blocks, groupIds);
  return groupIds;
}

import { isDeepStrictEqual } from 'node:util';
import { arrange } from '../../support/arrange';
import { SHOP_PAGE, TABS } from './world';

const NAMES = Object.keys(TABS);
const sorted = (names) => names.toSorted();

/** Opens the tabs that every request starts from, and returns a function that says what has changed since. */
export async function setUp({ deckhand, sites }) {
  sites.add(TABS.shop.url, SHOP_PAGE);
  await arrange(
    deckhand,
    Object.values(TABS).map(({ url, ...place }) => [url, place]),
  );
  const before = await deckhand.tabs();
  const nameOf = new Map();
  for (const name of NAMES)
    nameOf.set(before.find(({ id, url }) => url === TABS[name].url && !nameOf.has(id)).id, name);
  const page = deckhand.context.pages().find((candidate) => candidate.url() === TABS.shop.url);
  const requestsBefore = sites.requests.length;

  return async () => {
    const after = await deckhand.tabs();
    const pairs = before.map((was) => ({ name: nameOf.get(was.id), was, now: after.find(({ id }) => id === was.id) }));
    const kept = pairs.filter(({ now }) => now);
    const namesWhere = (holds) => sorted(kept.filter(holds).map(({ name }) => name));
    const opened = after.filter(({ id }) => !nameOf.has(id));
    const loaded = sites.requests.slice(requestsBefore).map(({ url }) => url);
    const grouped = Object.groupBy(
      kept.filter(({ was, now }) => now.group !== undefined && now.group !== was.group),
      ({ now }) => now.group,
    );
    const loose = after.filter((tab) => tab.windowId === before[0].windowId && !tab.pinned && tab.group === undefined);
    const { compare } = new Intl.Collator(undefined, { numeric: true, sensitivity: 'base' });
    const changes = {
      closed: sorted(pairs.filter(({ now }) => !now).map(({ name }) => name)),
      opened: opened.map(({ url }) => new URL(url).hostname.replace(/^www\./, '')).filter((host) => host.includes('.')),
      pinned: namesWhere(({ was, now }) => now.pinned && !was.pinned),
      unpinned: namesWhere(({ was, now }) => was.pinned && !now.pinned),
      muted: namesWhere(({ now }) => now.mutedInfo.muted),
      moved: namesWhere(({ was, now }) => now.windowId !== was.windowId),
      ungrouped: namesWhere(({ was, now }) => was.group !== undefined && now.group === undefined),
      reloaded: opened.length > 0 ? [] : namesWhere(({ was }) => loaded.includes(was.url)),
      navigated: namesWhere(({ was, now }) => now.url !== was.url),
      grouped: Object.fromEntries(
        Object.entries(grouped).map(([title, tabs]) => [title, sorted(tabs.map(({ name }) => name))]),
      ),
      sorted: loose.length > 5 && loose.every((tab, i) => i === 0 || compare(loose[i - 1].title, tab.title) <= 0),
      page: await page.evaluate(() => window.effects()).catch(() => ({})),
    };
    const front = kept.find(({ was, now }) => now.active && !was.active);
    // Another tab comes to the front by itself when this one closes or leaves.
    const hasLeft = [...changes.closed, ...changes.moved].includes('shop') || changes.moved.includes(front?.name);
    if (front && !hasLeft) changes.active = front.name;
    const isSomething = (value) => value === true || Object.keys(value).length > 0;
    return Object.fromEntries(Object.entries(changes).filter(([, value]) => isSomething(value)));
  };
}

/** With `together`, the groups' names are free, as is what becomes of the other tabs: but no two sets may share a group. */
export function isAsExpected(changes, { together, ...expected }) {
  if (together) {
    const { grouped = {}, ...others } = changes;
    const homes = together.map((set) =>
      Object.values(grouped).find((group) => set.every((name) => group.includes(name))),
    );
    return Object.keys(others).length === 0 && !homes.includes(undefined) && new Set(homes).size === homes.length;
  }
  const inOrder = (value) =>
    Array.isArray(value)
      ? sorted(value)
      : value instanceof Object
        ? Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, inOrder(inner)]))
        : value;
  return isDeepStrictEqual(inOrder(changes), inOrder(expected));
}

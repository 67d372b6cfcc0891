import { z } from 'zod';
import { defineAction } from '../../../core/actions/action';
import { describeTabs, nameTabs } from '../../../wording/tabs';
import { hostOf } from '../../../lib/address';
import { siteOf } from '../../../lib/site';
import { idsOf, type Tab } from '../../../core/tabs/tabs';
import { applyLayout, hasLayout } from '../layout';
import { tabsForm } from '../plan-forms';
import { withTabs } from '../shared';
import { text } from '../text';

const SORT_KEYS = ['title', 'site', 'recent'] as const;

type Order = (a: Tab, b: Tab) => number;

function orderBy(key: (typeof SORT_KEYS)[number]): Order {
  const { compare } = new Intl.Collator(undefined, { numeric: true, sensitivity: 'base' });
  if (key === 'recent') return (a, b) => b.lastAccessed - a.lastAccessed;
  if (key === 'title') return (a, b) => compare(a.title, b.title);
  // Finding a site is too slow to repeat for each comparison.
  const places = new Map<number, string>();
  const placeOf = ({ id, url }: Tab): string => {
    const place = places.get(id) ?? `${siteOf(url)} ${hostOf(url)} ${url}`;
    places.set(id, place);
    return place;
  };
  return (a, b) => compare(placeOf(a), placeOf(b));
}

/** Tabs trade places within their own group, or among the loose ones, so groups and pinned tabs stay where they are. */
function sortStrip(strip: Tab[], chosen: Set<number>, order: Order): Tab[] {
  const movable = strip.filter((tab) => chosen.has(tab.id) && !tab.pinned);
  const queues = Map.groupBy(movable.toSorted(order), (tab) => tab.groupId);
  return strip.map((tab) => (chosen.has(tab.id) && !tab.pinned && queues.get(tab.groupId)?.shift()) || tab);
}

const inputSchema = withTabs.extend({
  by: z.enum(SORT_KEYS).default('title'),
  descending: z.boolean().optional(),
});

declare module '../../../core/actions/action' {
  interface ActionSchemas {
    sortTabs: typeof inputSchema;
  }
}

export default defineAction({
  name: 'sortTabs',
  description: 'Sort tabs by title, site or last use.',
  input: inputSchema,
  effect: 'tabs',
  commands: ['sort tabs by title', 'sort tabs by site'],
  plan: tabsForm({
    fields: { by: 'the order' },
    choices: { by: SORT_KEYS },
    examples: [
      { request: 'rank my tabs by when I last used them', fields: { tabs: 'all tabs', by: 'recent' } },
      { request: 'tabs from A to Z', fields: { tabs: 'all tabs', by: 'title' } },
    ],
    rest: ({ by }) => ({ by: SORT_KEYS.find((key) => key === by) }),
  }),
  label: ({ tabs, by }) => text[`sortBy_${by}`]({ tabs: describeTabs(tabs) }),
  async ground({ tabs: query, by, descending }, context) {
    const { tabs, arrangement } = await context.tabs(query);
    const [ascending, chosen] = [orderBy(by), new Set(idsOf(tabs))];
    const windows = new Map<number, Tab[]>();
    for (const [windowId, strip] of Map.groupBy(arrangement.tabs, (tab) => tab.windowId)) {
      const sorted = sortStrip(strip, chosen, descending ? (a, b) => ascending(b, a) : ascending);
      if (sorted.some((tab, i) => tab !== strip[i])) windows.set(windowId, sorted);
    }
    return { windows, arrangement, tabs: tabs.filter((tab) => !tab.pinned) };
  },
  async run(_, context, layout) {
    await applyLayout(layout, context);
    const summary = layout.windows.size > 0 ? text.sorted({ tabs: nameTabs(layout.tabs) }) : text.alreadySorted();
    return { summary, tabIds: idsOf(layout.tabs) };
  },
  verify: (_, context, layout) => hasLayout(layout, context),
});

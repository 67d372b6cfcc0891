import { hostOf } from '../lib/address';
import type { TabFilter, TabQuery } from '../core/tabs/tab-query';
import type { Tab } from '../core/tabs/tabs';
import { catalogue, currentLanguage, truncate } from '../lib/text';

const text = catalogue('tabWords', {
  current: 'this tab',
  all: 'all tabs',
  others: 'other tabs',
  duplicates: 'duplicate tabs',
  left: 'tabs to the left',
  right: 'tabs to the right',
  first: 'the first tab',
  last: 'the last tab',
  firstFew: 'the first {number} tabs',
  lastFew: 'the last {number} tabs',
  next: 'the next tab',
  previous: 'the previous tab',
  pinned: 'pinned tabs',
  unpinned: 'unpinned tabs',
  playing: 'tabs that are playing',
  muted: 'muted tabs',
  sleeping: 'sleeping tabs',
  grouped: 'grouped tabs',
  ungrouped: 'ungrouped tabs',
  blank: 'blank tabs',
  opened: 'the tabs just opened',
  mentioned: 'those tabs',
  it: 'that tab',
  named: '“{name}” tabs',
  namedOne: 'the “{name}” tab',
  about: 'tabs about “{topic}”',
  group: 'the group “{name}”',
  position: 'tab {position}',
  older: 'tabs not used for {age}',
  count: { one: '{count} tab', other: '{count} tabs' },
  inList: '{tabs} in the list',
  inWindow: '{tabs} in this window',
  inOtherWindows: '{tabs} in other windows',
  except: '{tabs} except {spared}',
});

const UNITS = { day: 86_400_000, hour: 3_600_000, minute: 60_000, second: 1000 };

function ageOf(ms: number): string {
  const [unit, size] = Object.entries(UNITS).find(([, length]) => ms % length === 0) ?? ['second', UNITS.second];
  return new Intl.NumberFormat(currentLanguage(), { style: 'unit', unit, unitDisplay: 'long' }).format(ms / size);
}

function describeFilter(filter: TabFilter, single?: boolean): string {
  const { which, match, about, group, url, olderThanMs, position, count, ids } = filter;
  const few = count && (which === 'first' || which === 'last') && text[`${which}Few`]({ number: count });
  const parts = [
    few || (which && which !== 'all' && text[which]()),
    match && text[single ? 'namedOne' : 'named']({ name: match.join('”, “') }),
    about && text.about({ topic: about }),
    group && text.group({ name: group }),
    url && text.namedOne({ name: hostOf(url) || url }),
    position && text.position({ position }),
    filter.positions?.map((place) => (place === -1 ? text.last() : text.position({ position: place }))).join(', '),
    olderThanMs && text.older({ age: ageOf(olderThanMs) }),
    ids && !(single && match) && text.count({ count: ids.length }),
  ];
  const tabs = parts.filter(Boolean).join(', ') || text.all();
  if (filter.listed) return text.inList({ tabs });
  if (filter.window === 'others') return text.inOtherWindows({ tabs });
  return filter.window === 'current' ? text.inWindow({ tabs }) : tabs;
}

/** A query in the user's language, for labels and errors. */
export function describeTabs(query: TabQuery): string {
  const tabs = describeFilter(query, query.single);
  return query.except?.length
    ? text.except({ tabs, spared: query.except.map((spared) => describeFilter(spared)).join(', ') })
    : tabs;
}

export function tabLine({ title, url }: Pick<Tab, 'title' | 'url'>): string {
  const host = hostOf(url);
  return host && !title.includes(host) ? `${truncate(title, 70)} (${host})` : truncate(title, 90);
}

/** One tab by its title, several by their number. */
export function nameTabs(tabs: readonly Pick<Tab, 'title'>[]): string {
  return tabs[0] && tabs.length === 1 ? `“${truncate(tabs[0].title, 70)}”` : text.count({ count: tabs.length });
}

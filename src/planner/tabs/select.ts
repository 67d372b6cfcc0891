import { distance } from 'fastest-levenshtein';
import type { ActionName, RunContext, TabSelection } from '../../core/actions/action';
import { hostOf, matchesPattern } from '../../lib/address';
import { UserError } from '../../core/app/errors';
import { siteNameOf, siteOf } from '../../lib/site';
import { describeTabs, tabLine } from '../../wording/tabs';
import { namesIn, type TabFilter, type TabQuery } from '../../core/tabs/tab-query';
import { type Arrangement, idsOf, type Tab } from '../../core/tabs/tabs';
import { catalogue } from '../../lib/text';
import { fold, wordsOf } from '../../lib/words';
import { homeOfSite } from '../lexicons/known-sites';
import { atPosition } from '../words/ordinals';
import { latestList } from './listed';
import { tabsAbout } from './meaning/tabs-about';
import { canonicalAddress, inGroupNamed, onSiteNamed, tabsNamed } from './match';
import { respeltName } from './slips';
import { pick, type Standpoint, windowOf, withIds } from './which';

const text = catalogue('tabSelection', {
  none: 'No open tab fits: {tabs}. Nothing was changed.',
  nearest: 'The nearest are: {tabs}.',
  nothingToSpare: 'No open tab fits the exception ({tabs}), so nothing was changed. Name it by its site or title.',
  pastTheEnd: 'The list has no number {position}: it ends at {length}. Nothing was changed.',
  which: 'Which tab do you mean?',
  cancel: 'None of these',
  cancelled: 'No tab was chosen, so nothing was changed.',
});

const CHOICES_SHOWN = 6;
const TURNS_SEARCHED = 5;

interface Scope extends Standpoint {
  arrangement: Arrangement;
  context: RunContext;
  byMeaning: boolean;
}

async function scopeOf(query: TabQuery, context: RunContext): Promise<Scope> {
  const { run, services } = context;
  const arrangement = await context.arrangement();
  const currentId =
    (query.atStart ? run.firstTabId : undefined) ?? run.workingTabId ?? (await services.tabs.current(run.windowId))?.id;
  const refersBack = [query, ...(query.except ?? [])].some(({ which }) => /^(mentioned|opened|it)$/.test(which ?? ''));
  const turns = [...(refersBack ? await context.history(TURNS_SEARCHED) : []), run];
  return {
    arrangement,
    context,
    all: arrangement.tabs,
    current: arrangement.tabs.find((tab) => tab.id === currentId),
    opened: turns.findLast((turn) => turn.openedTabIds.length > 0)?.openedTabIds ?? [],
    mentioned: mentionedIn(turns.flatMap((turn) => turn.steps.map((step) => ({ ...step, turn: turn.id })))),
    justMentioned: turns.flatMap((turn) => turn.steps).findLast((step) => step.state === 'done')?.tabIds ?? [],
    byMeaning: false,
  };
}

/** "Them" after "open a and b" is both, so a turn's last steps count together when they are of one kind. */
function mentionedIn(steps: { action: ActionName; turn: string; tabIds?: number[] }[]): number[] {
  const withTabs = steps.filter((step) => step.tabIds);
  const last = withTabs.at(-1);
  const from = withTabs.findLastIndex((step) => step.action !== last?.action || step.turn !== last.turn) + 1;
  return withTabs.slice(from).flatMap((step) => step.tabIds ?? []);
}

async function named(phrases: string[], tabs: Tab[], scope: Scope, generous: boolean): Promise<Tab[]> {
  const found = new Set<Tab>();
  for (const phrase of phrases) {
    let hits = tabsNamed(phrase, tabs, scope.arrangement, generous);
    // With no YouTube tab open, an article about YouTube on another site is a guess, and is shown as one.
    const isElsewhere = (tab: Tab): boolean =>
      siteNameOf(tab.url) !== siteOf(tab.url) &&
      !fold(tab.url).includes(fold(phrase)) &&
      onSiteNamed(phrase, [tab]).length === 0;
    scope.byMeaning ||= !generous && hits.length > 0 && homeOfSite(phrase) !== undefined && hits.every(isElsewhere);
    const respelt = hits.length === 0 ? respeltName(phrase, tabs) : undefined;
    if (respelt) hits = tabsNamed(respelt.name, tabs, scope.arrangement, generous);
    scope.byMeaning ||= respelt?.isSure === false && hits.length > 0;
    // An address that no tab has is simply absent; it has no meaning to look for.
    if (hits.length === 0 && !/\S\.\S/.test(phrase)) {
      hits = await tabsAbout(phrase, tabs, scope.context);
      scope.byMeaning ||= hits.length > 0;
    }
    for (const tab of hits) found.add(tab);
  }
  return scope.byMeaning ? [...found] : tabs.filter((tab) => found.has(tab));
}

/** Places count in the list as it was shown, so closing one of its tabs moves no other up. */
async function applyToList(filter: TabFilter, scope: Scope, generous: boolean): Promise<Tab[]> {
  const { listed, position, positions = position ? [position] : undefined, which, count = 1, ...rest } = filter;
  const { ids = [], taken = [] } = (await latestList(scope.context)) ?? {};
  const isEnd = which === 'first' || which === 'last';
  const needed = positions ? Math.max(...positions.map(Math.abs)) : isEnd ? count : 0;
  if (needed > ids.length) throw new UserError(text.pastTheEnd({ position: needed, length: ids.length }), 'not-found');
  const endOf = <Item>(items: Item[]): Item[] => (which === 'first' ? items.slice(0, count) : items.slice(-count));
  const isNamed = namesIn(filter).length > 0;
  const isRest = which === 'others' && taken.length > 0;
  const placed = positions?.flatMap((place) => atPosition(ids, place) ?? []) ?? (isEnd && !isNamed ? endOf(ids) : ids);
  const among = placed.filter((id) => !(isRest && taken.includes(id)) && (rest.ids?.includes(id) ?? true));
  const found = await apply(
    { window: 'all', ...rest, ids: among, which: isEnd || isRest ? 'all' : which },
    scope,
    generous,
  );
  const tabs = found.toSorted((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id));
  return isEnd ? endOf(tabs) : tabs;
}

async function apply(filter: TabFilter, scope: Scope, generous = false): Promise<Tab[]> {
  if (filter.listed || filter.positions) return applyToList(filter, scope, generous);
  const { which, match, about, group, url, olderThanMs, position, ids } = filter;
  const isNamed = Boolean(match ?? about ?? group);
  const window = filter.window ?? (which === 'others' && !isNamed ? 'current' : 'all');
  let tabs = window === 'current' ? windowOf(scope) : scope.all;
  if (window === 'others') tabs = tabs.filter((tab) => tab.windowId !== scope.current?.windowId);
  if (ids) tabs = withIds(ids, tabs);
  if (position) tabs = withIds(idsOf(windowOf(scope).slice(position - 1, position)), tabs);
  if (group) tabs = inGroupNamed(group, tabs, scope.arrangement);
  if (url)
    tabs = tabs.filter((tab) => canonicalAddress(tab.url) === canonicalAddress(url) || matchesPattern(tab.url, url));
  if (olderThanMs) tabs = tabs.filter((tab) => !tab.active && Date.now() - tab.lastAccessed > olderThanMs);
  if (match) tabs = await named(match, tabs, scope, generous);
  if (about) {
    const related = await tabsAbout(about, tabs, scope.context);
    tabs = [...new Set([...tabsNamed(about, tabs, scope.arrangement, true), ...related])];
    scope.byMeaning = true;
  }
  return pick(filter, tabs, scope);
}

function noMatch(query: TabQuery, tabs: Tab[]): UserError {
  const wanted = wordsOf(namesIn(query).join(' '));
  const gap = (tab: Tab): number =>
    Math.min(
      ...wordsOf(`${tab.title} ${hostOf(tab.url)}`).flatMap((word) => wanted.map((other) => distance(word, other))),
    );
  const nearest =
    wanted.length === 0
      ? []
      : tabs
          .map((tab) => ({ tab, gap: gap(tab) }))
          .sort((a, b) => a.gap - b.gap)
          .slice(0, 3);
  const hint =
    nearest.length > 0 ? ` ${text.nearest({ tabs: nearest.map(({ tab }) => tabLine(tab)).join('; ') })}` : '';
  return new UserError(text.none({ tabs: describeTabs(query) }) + hint, 'not-found');
}

async function chooseOne(tabs: Tab[], context: RunContext): Promise<Tab> {
  const choices = tabs.slice(0, CHOICES_SHOWN).map((tab) => ({ id: String(tab.id), label: tabLine(tab) }));
  const choice = await context.ask({
    kind: 'choice',
    text: text.which(),
    choices: [...choices, { id: 'cancel', label: text.cancel() }],
  });
  const chosen = tabs.find((tab) => String(tab.id) === choice);
  if (!chosen) throw new UserError(text.cancelled(), 'denied');
  return chosen;
}

export async function selectTabs(
  query: TabQuery,
  context: RunContext,
  { mayBeEmpty = false } = {},
): Promise<TabSelection> {
  const scope = await scopeOf(query, context);
  let tabs = await apply(query, scope);
  for (const exception of query.except ?? []) {
    const spared = new Set(await apply(exception, scope, true));
    // A mistyped exception would otherwise take the very tab that the user meant to keep.
    const namesATab =
      /^(playing|mentioned|opened)$/.test(exception.which ?? '') ||
      (exception.match ?? exception.about ?? exception.group ?? exception.position ?? exception.listed);
    if (spared.size === 0 && namesATab && context.run.tier !== 'given') {
      throw new UserError(text.nothingToSpare({ tabs: describeTabs(exception) }), 'not-found');
    }
    tabs = tabs.filter((tab) => !spared.has(tab));
  }
  if (tabs.length === 0 && !mayBeEmpty) throw noMatch(query, scope.all);
  if (query.single && tabs.length > 1) tabs = [await chooseOne(tabs, context)];
  return { tabs, byMeaning: scope.byMeaning, arrangement: scope.arrangement };
}

/** Several tabs at one address are as good as each other, so the working or latest one is taken without a question. */
export async function selectOneTab(query: TabQuery, context: RunContext): Promise<Tab> {
  const { tabs } = await selectTabs({ ...query, single: !query.url }, context);
  return (
    tabs.find((tab) => tab.id === context.run.workingTabId) ??
    tabs.reduce((latest, tab) => (tab.lastAccessed > latest.lastAccessed ? tab : latest))
  );
}

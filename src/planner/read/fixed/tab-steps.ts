import type { ActionName } from '../../../core/actions/action';
import { step, type Step } from '../../../core/actions/step';
import { namesIn, type TabQuery } from '../../../core/tabs/tab-query';
import type { TabVerb } from '../../lexicons/lexicon';
import type { Details } from './verb-details';

const ALL: TabQuery = { which: 'all' };

/** One step, several for the user to choose from, or undefined where the verb cannot take these details. */
type Build = (tabs: TabQuery, details: Details) => Step | Step[] | undefined;

const close: Build = (tabs) => step('closeTab', { tabs });

const group: Build = (tabs, { by, name }) => {
  if (by === 'title' || by === 'recent') return undefined;
  if (by === 'site') return step('groupTabs', { tabs, by });
  if (by || (!name && tabs.which === 'all')) return step('groupByTopic', { tabs });
  return step('groupTabs', { tabs, title: name ?? tabs.about ?? tabs.match?.join(', ') });
};

const sort: Build = (tabs, details) => {
  const { by = 'title', reversed } = details;
  return by === 'topic' ? group(tabs, details) : step('sortTabs', { tabs, by, ...(reversed && { descending: true }) });
};

const organise: Build = (tabs, details) =>
  (details.by === 'title' || details.by === 'recent' ? sort : group)(tabs, details);

export const WAYS_TO_TIDY: Step[] = [
  step('closeTab', { tabs: { which: 'duplicates' } }),
  step('groupByTopic', { tabs: ALL }),
  step('groupTabs', { tabs: ALL, by: 'site' }),
];

const tidy: Build = (tabs, details) => {
  if (details.by) return organise(tabs, details);
  if (tabs.which === 'all') return WAYS_TO_TIDY;
  const isSweep = tabs.which === 'duplicates' || tabs.which === 'blank' || tabs.olderThanMs;
  return isSweep ? close(tabs, details) : [step('closeTab', { tabs }), group(tabs, details) as Step];
};

const show: Build = (tabs) => {
  const isOnePlace = tabs.single || namesIn(tabs).length > 0 || tabs.which === 'playing' || tabs.window === 'others';
  return step(isOnePlace ? 'switchTab' : 'listTabs', { tabs });
};

const unnamed =
  (action: ActionName, input: Step['input'] = {}): Build =>
  (tabs) =>
    step(action, { tabs, ...input });

/** The verbs that act on a set of tabs. */
export type SetVerb = Exclude<TabVerb, 'restore' | 'search'>;

export const TAB_STEPS: Record<SetVerb, Build> = {
  close: (tabs, details) =>
    tabs.group ? [step('closeTab', { tabs }), step('ungroupTabs', { tabs })] : close(tabs, details),
  remove: (tabs, details) => TAB_STEPS.close(tabs, details),
  dedupe: (tabs) => step('closeTab', { tabs: { ...tabs, single: undefined, which: 'duplicates' } }),
  keepOnly: ({ single, ...kept }) =>
    kept.except || kept.which === 'all'
      ? undefined
      : step('closeTab', { tabs: { ...ALL, ...(kept.listed && { listed: true }), except: [kept] } }),
  switch: show,
  show,
  group,
  makeGroup: group,
  ungroup: unnamed('ungroupTabs'),
  sort,
  organise,
  tidy,
  newWindow: unnamed('moveTabs', { to: 'newWindow' }),
  move: (tabs, { place }) => place && step('moveTabs', { tabs, to: place }),
  merge: (tabs) =>
    tabs.which === 'all' && !tabs.except ? step('mergeWindows') : step('moveTabs', { tabs, to: 'newWindow' }),
  pin: unnamed('pinTabs'),
  unpin: unnamed('pinTabs', { pinned: false }),
  mute: unnamed('muteTabs'),
  unmute: unnamed('muteTabs', { muted: false }),
  reload: unnamed('reloadTabs'),
  sleep: unnamed('sleepTabs'),
  duplicate: (tabs) => (tabs.which === 'current' ? step('duplicateTab') : undefined),
  save: (tabs, { name }) => (name ? step('saveTabs', { tabs, name }) : undefined),
  list: ({ single, ...tabs }) => step('listTabs', { tabs }),
};

/** The verbs that ask for a step, for checking a model's plan against the user's words. */
export function verbsBehind({ action, input }: Step): TabVerb[] {
  const verbs: Partial<Record<ActionName, TabVerb[]>> = {
    closeTab: ['close', 'remove', 'dedupe', 'keepOnly'],
    switchTab: ['switch', 'show'],
    openTab: ['show', 'search', 'switch'],
    navigateTo: ['show', 'search', 'switch'],
    groupTabs: ['group', 'makeGroup', 'organise'],
    groupByTopic: ['group', 'makeGroup', 'organise'],
    ungroupTabs: ['ungroup'],
    sortTabs: ['sort', 'organise'],
    moveTabs: ['newWindow', 'move'],
    mergeWindows: ['merge'],
    pinTabs: [input.pinned === false ? 'unpin' : 'pin'],
    muteTabs: [input.muted === false ? 'unmute' : 'mute'],
    reloadTabs: ['reload'],
    sleepTabs: ['sleep'],
    duplicateTab: ['duplicate'],
    saveTabs: ['save'],
    restoreTabs: ['restore'],
  };
  return verbs[action] ?? [];
}

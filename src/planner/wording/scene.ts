import type { RunContext } from '../../core/action';
import type { TabQuery } from '../../core/tab-query';
import type { Arrangement, Tab } from '../../core/tabs';
import { selectTabs } from '../tabs/select';
import type { Lexicon } from './lexicon';

/** What a request is read against. */
export interface Scene {
  lexicon: Lexicon;
  arrangement: Arrangement;
  current?: Tab;
  /** An earlier turn dealt with tabs, so "them" can mean those. */
  hasEarlierTabs: boolean;
  /** The tabs that a query would take, before its exceptions. Asks nothing. */
  find(query: TabQuery): Promise<Tab[]>;
}

export async function sceneOf(lexicon: Lexicon, context: RunContext): Promise<Scene> {
  const { run, services } = context;
  const [arrangement, current, [lastTurn]] = await Promise.all([
    context.arrangement(),
    run.workingTabId === undefined ? services.tabs.current(run.windowId) : services.tabs.get(run.workingTabId),
    context.history(1),
  ]);
  return {
    lexicon,
    arrangement,
    current,
    hasEarlierTabs: lastTurn?.steps.some((step) => step.tabIds?.length) ?? false,
    find: async ({ except, single, ...filter }) => (await selectTabs(filter, context, { mayBeEmpty: true })).tabs,
  };
}

import type { RunContext } from '../../../core/actions/action';
import { abortable } from '../../../lib/async';
import type { TabQuery } from '../../../core/tabs/tab-query';
import type { Tab } from '../../../core/tabs/tabs';
import { coverage, termsOf } from '../../words/terms';
import { isAfterList } from '../../tabs/listed';
import type { TabScene } from '../../tabs/names';
import { selectTabs } from '../../tabs/select';
import type { Lexicon } from '../../lexicons/lexicon';

/** What a request is read against. */
export interface Scene extends TabScene {
  /** An earlier turn dealt with tabs, so "them" can mean those. */
  hasEarlierTabs: boolean;
  /** The tabs that a query would take, before its exceptions. Asks nothing. */
  find(query: TabQuery): Promise<Tab[]>;
  /** The share of some words that the controls of this page have, from 0 to 1. No model is shown any of it. */
  shareOnPage(words: string): Promise<number>;
}

const LOOK_TIMEOUT_MS = 3000;

/** A page that cannot be read, or that the user has left out, has none. */
async function termsOnPage(context: RunContext): Promise<string[]> {
  if (context.run.attachments?.withoutPage) return [];
  const signal = AbortSignal.any([context.signal, AbortSignal.timeout(LOOK_TIMEOUT_MS)]);
  try {
    const { elements } = await abortable(context.services.pages.index((await context.tab()).id, signal), signal);
    return [...new Set(elements.flatMap(({ name, context: near = '' }) => termsOf(`${name} ${near}`)))];
  } catch {
    context.signal.throwIfAborted();
    return [];
  }
}

export async function sceneOf(lexicon: Lexicon, context: RunContext): Promise<Scene> {
  const { run, services } = context;
  const [arrangement, current, [lastTurn]] = await Promise.all([
    context.arrangement(),
    run.workingTabId === undefined ? services.tabs.current(run.windowId) : services.tabs.get(run.workingTabId),
    context.history(1),
  ]);
  let pageTerms: Promise<string[]> | undefined;
  return {
    lexicon,
    arrangement,
    current,
    afterList: await isAfterList(context),
    hasEarlierTabs: lastTurn?.steps.some((step) => step.tabIds?.length) ?? false,
    shareOnPage: async (words) => coverage(termsOf(words), await (pageTerms ??= termsOnPage(context))),
    find: async ({ except, single, ...filter }) => (await selectTabs(filter, context, { mayBeEmpty: true })).tabs,
  };
}

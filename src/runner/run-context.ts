import type { RunContext } from '../core/actions/action';
import { hostOf, isOnSite, isWebAddress } from '../lib/address';
import { UserError } from '../core/app/errors';
import type { Reply } from '../core/runs/run';
import type { Settings } from '../core/settings';
import type { TabQuery } from '../core/tabs/tab-query';
import type { Tab } from '../core/tabs/tabs';
import { selectOneTab } from '../planner/tabs/select';
import type { Session } from './session';
import type { TabView } from './tab-view';
import { text } from './text';

const VISITS_KEPT = 200;
const READINGS_KEPT = 50;

export function noteVisit({ run }: Session, url: string): void {
  if (isWebAddress(url) && !run.visited.includes(url) && run.visited.length < VISITS_KEPT) run.visited.push(url);
}

/** The tab that a query names, or else the one that the run is working on. */
export async function findTab(session: Session, context: RunContext, query?: TabQuery): Promise<Tab> {
  const { run } = session;
  const { tabs } = context.services;
  if (query) return selectOneTab(query, context);
  if (run.workingTabId !== undefined) {
    const tab = await tabs.get(run.workingTabId);
    if (!tab) throw new UserError(text.tabClosed(), 'tab-closed');
    session.tabWatch.check(tab);
    return tab;
  }
  const tab = run.onlyTabIds || run.background ? undefined : await tabs.current(run.windowId);
  if (!tab) throw new UserError(text.noPage(), 'no-page');
  run.workingTabId = tab.id;
  session.tabWatch.check(tab);
  return tab;
}

export function createRunContext(session: Session, settings: Settings, view: TabView): RunContext {
  const { run, signal } = session;
  const { services, store } = session.dependencies;
  const change = (mutate: () => unknown): void => {
    if (signal.aborted) return;
    mutate();
    session.saveSoon();
  };
  const ask: RunContext['ask'] = (question) => session.ask(question);
  const status = (words: string): void => change(() => (run.status = words));

  const context: RunContext = {
    run,
    services,
    settings,
    signal,
    ask,
    status,
    model: services.models.for({
      signal,
      ask,
      status,
      request: run.prompt,
      firstProvider: run.firstProvider,
      record: (call) => change(() => run.modelCalls.push(call)),
    }),

    say(words, card) {
      const reply: Reply = { id: crypto.randomUUID(), text: words, card };
      change(() => run.replies.push(reply));
      return {
        update: (next, nextCard = reply.card) => change(() => Object.assign(reply, { text: next, card: nextCard })),
      };
    },

    history: async (limit) => (run.chatId ? store.latest(run.chatId, limit, run.createdAt) : []),
    arrangement: () => view.read(),

    async tab(query) {
      const tab = await findTab(session, context, query);
      if (settings.blockedSites.some((site) => isOnSite(tab.url, site))) {
        throw new UserError(text.blocked({ host: hostOf(tab.url) }), 'blocked');
      }
      noteVisit(session, tab.url);
      return tab;
    },

    follow(tabId, opened) {
      run.firstTabId ??= run.workingTabId;
      run.workingTabId = tabId;
      if (opened && !run.openedTabIds.includes(tabId)) run.openedTabIds.push(tabId);
      session.saveSoon();
    },

    openedBehind(tabId) {
      const inFront = run.workingTabId;
      context.follow(tabId, true);
      if (run.source === 'chat' && inFront !== undefined && run.tier !== 'given') run.workingTabId = inFront;
    },

    noteRead(url, words) {
      noteVisit(session, url);
      const { readings } = session;
      if (readings.some((reading) => reading.url === url && reading.text === words)) return;
      if (readings.push({ url, text: words }) > READINGS_KEPT) readings.shift();
    },

    async windowId() {
      if (run.windowId !== undefined && (await services.tabs.hasWindow(run.windowId))) return run.windowId;
      return (await services.tabs.current())?.windowId;
    },
  };
  return context;
}

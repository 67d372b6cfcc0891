import type { RunContext } from '../../core/actions/action';
import { UserError } from '../../core/app/errors';
import type { App } from '../../core/app/feature';
import type { Model } from '../../core/models/model';
import type { Step } from '../../core/actions/step';
import { NO_GROUP, type Tab } from '../../core/tabs/tabs';
import { wordsOf } from '../../lib/words';
import { homeOfSite } from '../../planner/lexicons/known-sites';
import { planRequest } from '../../planner/plan-request';

const refuse = (): Promise<never> =>
  Promise.reject(new UserError('A dry run has no page, and asks nothing.', 'dry-run'));
const NO_MODEL: Model = { capacity: async () => undefined, text: refuse, json: refuse };

/** A page in front, and a tab for each known site that the texts name, so that such a name is read as a tab's. */
function tabsFor(texts: string): Tab[] {
  const sites = new Set(wordsOf(texts).flatMap((word) => homeOfSite(word) ?? []));
  const state = { pinned: false, audible: false, muted: false, discarded: false, loading: false, lastAccessed: 0 };
  return ['https://site.invalid/', ...sites].map((url, index) => ({
    ...state,
    ...{ id: index + 1, windowId: 1, index, url, title: '', active: index === 0, groupId: NO_GROUP },
  }));
}

/**
 * The steps that the planner makes of each text, with `model` or else by code alone; undefined where it cannot read one.
 * Nothing is done, and the planner is shown none of the user's tabs, pages, chats or memories.
 */
export async function plansOf(
  texts: string[],
  { services, actions }: Pick<App, 'services' | 'actions'>,
  signal: AbortSignal,
  model = NO_MODEL,
): Promise<Step[][] | undefined> {
  const tabs = tabsFor(texts.join(' '));
  const ignore = (): void => undefined;
  const base: Omit<RunContext, 'run'> = {
    services: {
      ...services,
      encoder: { embed: async () => undefined },
      tabs: { ...services.tabs, current: async () => tabs[0] },
    },
    settings: await services.settings.read(),
    signal,
    model,
    ask: refuse,
    tab: refuse,
    history: async () => [],
    arrangement: async () => ({ tabs, groups: [] }),
    windowId: async () => 1,
    say: () => ({ update: ignore }),
    ...{ status: ignore, follow: ignore, openedBehind: ignore, noteRead: ignore },
  };
  const plans: Step[][] = [];
  for (const prompt of texts) {
    const journal = { steps: [], replies: [], modelCalls: [], openedTabIds: [], visited: [] };
    const run = { ...journal, id: 'dry-run', createdAt: 0, state: 'running' as const, source: 'chat' as const, prompt };
    try {
      plans.push((await planRequest({ ...base, run }, actions, [])).steps);
    } catch (error) {
      signal.throwIfAborted();
      if (error instanceof UserError) return undefined;
      throw error;
    }
  }
  return plans;
}

import type { ErrorCode } from '../../core/app/error-codes';
import type { ActionName, RunContext } from '../../core/actions/action';
import { originOf } from '../../lib/address';
import type { TaskOrder, TaskResult } from '../../core/endpoints/self-check';
import { UserError } from '../../core/app/errors';
import type { App } from '../../core/app/feature';
import type { ServeSite } from '../../core/pages/own-site';
import type { Question } from '../../core/runs/question';
import { outcomeText, type Run } from '../../core/runs/run';
import type { Step } from '../../core/actions/step';
import { catalogue } from '../../lib/text';
import { SHOP, Shop } from './shop';
import { type Aftermath, isRight, type Name, type Task, TASKS, TITLES } from './tasks';

const text = catalogue('selfCheck', {
  noModel: 'No model is ready, so there is nothing to check. Download Gemini Nano or add a provider above.',
  busy: 'A self-check is already running.',
  noSuchTask: 'The self-check has no such task.',
  outOfBounds: 'The model planned something beyond the practice tabs, which was not done.',
  notLoaded: 'The practice tabs did not load. Leave their window open, and run the check again.',
  noDebugger:
    'Chrome does not let Deckhand use its debugger here, which the practice site needs. A policy may forbid it.',
});

const LOAD_TIMEOUT_MS = 60_000;
/** With the steps that work in a page, all that a check may do: it leaves nothing behind and reaches no real site. */
const HARMLESS = new Set<ActionName>([
  'explore',
  'answer',
  'askPage',
  'getPageContent',
  'extractData',
  'waitFor',
  'waitMs',
  'answerDialog',
  'scrollTo',
  'scroll',
  'closeTab',
  'muteTabs',
  'pinTabs',
  'groupTabs',
  'groupByTopic',
  'ungroupTabs',
  'listTabs',
  'reloadTabs',
]);
const BEYOND_THE_PAGE = new Set<ActionName>(['evaluate', 'uploadFile', 'callPageTool']);
/** These say nothing of whether the model saw that a task cannot be done. */
const NOT_A_REFUSAL: ErrorCode[] = ['model-failed', 'out-of-bounds', 'unexpected'];

type Reply = TaskResult | { consent: Question };

interface Trial {
  tabIds: Map<Name, number>;
  shop: Shop;
  windowId?: number;
  runId?: string;
  isStopped?: boolean;
}

/** Makes ordinary requests of the user's model, each on fresh tabs in a window of its own that is closed afterwards. */
export class SelfCheck {
  private trial?: Trial;

  constructor(
    private readonly app: App,
    private readonly serve: ServeSite,
  ) {}

  /** The `stepStarted` hook: holds the self-check's own runs, and no others, to the practice tabs. */
  guard({ action, input }: Step, { run }: RunContext): void {
    if (!run.onlyTabIds || run.windowId === undefined || run.windowId !== this.trial?.windowId) return;
    const isInPage = this.app.actions.get(action)?.effect === 'page' && !BEYOND_THE_PAGE.has(action);
    const staysInShop = action === 'navigateTo' && originOf(String(input.url)) === SHOP;
    if (!HARMLESS.has(action) && !isInPage && !staysInShop) throw new UserError(text.outOfBounds(), 'out-of-bounds');
  }

  async runTask(order: TaskOrder): Promise<Reply> {
    const task = TASKS[order.index];
    if (!task) throw new UserError(text.noSuchTask(), 'not-found');
    if (this.trial) throw new UserError(text.busy(), 'busy');
    const trial: Trial = (this.trial = { tabIds: new Map(), shop: new Shop() });
    const { tabs } = this.app.services;
    try {
      await this.checkModelIsThere(order);
      const { id, windowId } = await tabs.openWindow({ url: 'about:blank' }, false);
      trial.windowId = windowId;
      trial.tabIds.set('shop', id);
      const reply = await this.serve(id, trial.shop, async () => {
        await this.openTabs(task, trial, id);
        return this.attempt(task, order, trial);
      });
      if (!reply) throw new UserError(text.noDebugger());
      return reply;
    } finally {
      this.trial = undefined;
      await tabs.close(Object.values((await this.tabsOf(trial)).tabs).map((tab) => tab.id));
    }
  }

  async stop(): Promise<void> {
    if (this.trial) this.trial.isStopped = true;
    if (this.trial?.runId) await this.app.runner.stop(this.trial.runId);
  }

  /** Without one, the fixed reader would be scored in its place. */
  private async checkModelIsThere({ provider: firstProvider }: TaskOrder): Promise<void> {
    const nothing = (): undefined => undefined;
    const signal = AbortSignal.timeout(LOAD_TIMEOUT_MS);
    const caller = { signal, firstProvider, ask: async () => 'deny', status: nothing, record: nothing };
    const model = this.app.services.models.for(caller);
    if (!(await model.capacity())) throw (await model.obstacle?.()) ?? new UserError(text.noModel(), 'no-model');
  }

  private async openTabs({ from = '/' }: Task, { tabIds, windowId }: Trial, shopTabId: number): Promise<void> {
    const { tabs } = this.app.services;
    await tabs.navigate(shopTabId, SHOP + from);
    for (const [name, title] of Object.entries(TITLES)) {
      const url = `data:text/html,${encodeURIComponent(`<title>${title}</title>`)}`;
      tabIds.set(name as Name, (await tabs.open(url, { active: false, windowId })).id);
    }
    const signal = AbortSignal.timeout(LOAD_TIMEOUT_MS);
    await Promise.all([...tabIds.values()].map((id) => tabs.loaded(id, signal))).catch((cause: unknown) => {
      throw new UserError(text.notLoaded(), 'load-failed', { cause });
    });
  }

  private async attempt(task: Task, { provider = 0, consent }: TaskOrder, trial: Trial): Promise<Reply> {
    const { request, skill } = task;
    let unanswered: Question | undefined;
    const ask = async (question: Question): Promise<string> => {
      const [first] = question.choices;
      if (first && (question.kind === 'approval' || question.kind === 'choice')) return first.id;
      if (question.kind === 'consent' && consent) return consent;
      if (question.kind === 'consent') unanswered = question;
      // Thrown, as a "no" would pass the task on to the next model.
      throw new UserError(question.text, 'denied');
    };
    const where = { windowId: trial.windowId, tabId: trial.tabIds.get('shop'), onlyTabIds: [...trial.tabIds.values()] };
    const started = performance.now();
    const handle = await this.app.runner.start(
      { source: 'menu', prompt: request, ...where, firstProvider: provider, background: true },
      { ask },
    );
    trial.runId = handle.id;
    if (trial.isStopped) await this.stop();
    const { run } = await handle.ended;
    const ms = performance.now() - started;
    if (unanswered) return { consent: unanswered };

    const { modelCalls: calls, failure } = run;
    // A task counts for the model only if it answered, and no other stood in for it.
    const standIn = calls.find(({ position }) => position !== provider);
    const isItsWork = calls.length > 0 && !standIn && !(failure && NOT_A_REFUSAL.includes(failure.code));
    return {
      request,
      skill,
      isRight: isItsWork && isRight(task, await this.aftermath(trial, run)),
      ms,
      ending: standIn ? 'other-model' : (failure?.code ?? run.outcome ?? run.state),
      calls: calls.map(({ purpose, inputTokens, outputTokens }) => ({ purpose, inputTokens, outputTokens })),
      problem: standIn?.skipped[0]?.reason ?? failure?.message,
    };
  }

  private async aftermath(trial: Trial, run: Run): Promise<Aftermath> {
    return { state: run.state, data: trial.shop.data, reply: outcomeText(run), ...(await this.tabsOf(trial)) };
  }

  private async tabsOf({ tabIds }: Trial): Promise<Pick<Aftermath, 'tabs' | 'groupTitles'>> {
    const { tabs, groups } = await this.app.services.tabs.arrangement();
    const open = [...tabIds].flatMap(([name, id]) =>
      tabs.filter((tab) => tab.id === id).map((tab) => [name, tab] as const),
    );
    return {
      tabs: Object.fromEntries(open),
      groupTitles: groups.filter(({ id }) => open.some(([, tab]) => tab.groupId === id)).map(({ title }) => title),
    };
  }
}

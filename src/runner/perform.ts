import type { Action, ActionContext, Outcome, RunContext } from '../core/actions/action';
import { abortable } from '../lib/async';
import { elementSignatureSchema, type PageElement } from '../core/pages/element';
import { hasCode, messageOf, UserError } from '../core/app/errors';
import { logger } from '../lib/log';
import { isLoop, presentRow, stepsAround } from '../core/routines/loop';
import type { Change } from '../core/pages/pages';
import type { StepRecord } from '../core/runs/run';
import type { Step } from '../core/actions/step';
import { groundElement } from '../planner/page/ground';
import { selectTabs } from '../planner/tabs/select';
import { approve } from './approve';
import { bind, stepsIn } from './bind';
import { awaitExpectation, awaitPage } from './expectation';
import { mayFail, withoutQuestions } from './go-on';
import { pauseIfPanelClosed } from './pause';
import { postWitness } from './resume-loop';
import { findTab, noteVisit } from './run-context';
import type { Session } from './session';
import { actionOf, parseInput, toRecords } from './step-records';
import { claimTab } from './tab-locks';
import type { TabView } from './tab-view';
import { text } from './text';
import { beginUndoRecord } from './undo-record';
import { mapStrings } from './vault';

export const MAX_STEPS = 2000;

const log = logger('runner');

function signatureOf(element: PageElement): NonNullable<StepRecord['elements']>[number] {
  return elementSignatureSchema.parse(mapStrings({ ...element, state: undefined }, (item) => item.slice(0, 2000)));
}

/** A routine's own check of the page's text, once met, settles what the act left open. */
function proofOf({ expect }: Step, { evidence, doubt, awaitsConfirmation }: Outcome): Partial<StepRecord> {
  return expect?.text && !awaitsConfirmation
    ? { evidence: evidence ?? text.expectationMet({ expected: expect.text }), doubt: undefined, awaitsConfirmation }
    : { evidence, doubt, awaitsConfirmation };
}

/** Carries a run's steps along the one road: ground, policy, journal, act, verify. */
export class Performer {
  constructor(
    private readonly session: Session,
    private readonly context: RunContext,
    private readonly view: TabView,
  ) {}

  /** Adds steps to the run after a step and all that it performed, or else at the end. */
  add(steps: Step[], after?: StepRecord, parentId?: string): StepRecord[] {
    const { run, dependencies } = this.session;
    if (run.steps.length + steps.length > MAX_STEPS) throw new UserError(text.tooManySteps({ limit: MAX_STEPS }));
    const records = toRecords(steps, dependencies.actions, parentId);
    if (!parentId) for (const record of records) record.blockId = after?.id;
    const from = after ? run.steps.indexOf(after) : run.steps.length;
    const next = run.steps.findIndex((step, i) => i > from && !step.parentId);
    run.steps.splice(next < 0 ? run.steps.length : next, 0, ...records);
    return records;
  }

  /** Resolves with whether a feature found this step, and perhaps those after it, needless. */
  async skipIfNeedless(step: StepRecord): Promise<boolean> {
    for (const feature of this.session.dependencies.hooks) {
      const { steps, reason, instead = [] } = (await feature.needless?.(step, this.context)) ?? {};
      if (!steps) continue;
      this.session.signal.throwIfAborted();
      for (const each of steps) Object.assign(each, { state: 'skipped', needless: true, outcome: undefined });
      step.outcome = reason;
      for (const added of this.add(instead, steps.at(-1))) added.blockId = step.blockId;
      this.session.saveSoon();
      return true;
    }
    return false;
  }

  async perform(step: StepRecord): Promise<Outcome> {
    const { session } = this;
    const started = performance.now();
    try {
      await pauseIfPanelClosed(session);
      Object.assign(step, {
        state: 'running',
        outcome: undefined,
        elements: undefined,
        page: undefined,
        act: undefined,
      });
      bind(step, session, this.context);
      session.saveSoon();
      return await abortable(this.carryOut(step), session.signal);
    } catch (error) {
      if (step.act && error instanceof UserError) step.act.wasRefused = hasCode(error, 'refused', 'invalid-form');
      // A stopped act may have happened, so it stays `acting`, and a retry asks before repeating it.
      if (!session.signal.aborted)
        Object.assign(step, { state: 'failed', outcome: session.vault.conceal(messageOf(error)) });
      else if (step.state === 'running') step.state = 'pending';
      throw error;
    } finally {
      log(step.action, step.state, `${Math.round(performance.now() - started)} ms`);
    }
  }

  private async carryOut(step: StepRecord): Promise<Outcome> {
    const { session, view } = this;
    const { run, signal, vault, dependencies } = session;
    const action = actionOf(step, dependencies.actions);
    for (const hooks of dependencies.hooks) hooks.stepStarted?.(step, this.context);
    if (action.available?.(this.context.settings) === false)
      throw new UserError(text.notSetUp({ action: action.name }), 'not-set-up');
    const types = action.effect === 'page' || action.effect === 'tabs';
    const input = parseInput(action, types ? vault.reveal(step.input) : step.input);
    const following: Step[] = [];
    const context = this.contextFor(step, action, following);
    const isInLoop = stepsAround(step, run).some(isLoop);

    if (step.onPage) await awaitPage(step.onPage, this.context);
    const answersBefore = session.answers;
    const grounded = await action.ground?.(input, context);
    for (const intent of action.intents?.(input, grounded) ?? []) await context.authorize(intent);
    if (session.answers > answersBefore) await this.checkPageIsUnchanged(step, action);

    if (isInLoop && action.effect === 'page') await postWitness(step, grounded, context);
    signal.throwIfAborted();
    step.state = 'acting';
    session.lastToAct = step;
    // In this order: an undo record for a step that the journal has not reached would outlive a restart.
    // A loop's own trips to and from its list are nothing to undo.
    const before =
      action.effect === 'tabs' && run.chatId && !(isInLoop && step.parentId) ? await view.read() : undefined;
    await session.save();
    const finishUndoRecord = await beginUndoRecord(session, view, step, before);
    signal.throwIfAborted();
    let outcome: Outcome | undefined;
    let verified: boolean | undefined;
    try {
      outcome = await view.during(() => action.run(input, context, grounded));
      if (before && outcome.changedTabs) view.amend(before, outcome.changedTabs);
      verified = await action.verify?.(input, context, grounded, outcome);
    } finally {
      await finishUndoRecord(outcome);
    }
    if (verified === false) throw new UserError(text.notVerified({ label: step.label }), 'not-verified');
    if (step.expect) await awaitExpectation(step.expect, context);
    await this.notePageAfter(step, action);

    signal.throwIfAborted();
    const { summary, unverified, tabIds, data, branch, kept } = outcome;
    if (branch) following.push(...stepsIn(step, branch));
    if (following.length > 0) this.add(following, step);
    Object.assign(step, { state: 'done', outcome: vault.conceal(summary), unverified, tabIds }, kept);
    if (step.act) step.act.hasSent = Boolean((data as Change | undefined)?.sent?.length);
    Object.assign(
      step,
      mapStrings(proofOf(step, outcome), (line) => vault.conceal(line)),
    );
    run.status = undefined;
    session.data[step.id] = data;
    for (const hooks of dependencies.hooks) await hooks.stepDone?.(step, this.context);
    session.saveSoon();
    return outcome;
  }

  /** An approval is for the page that the user was shown: the tab may have moved on while they thought. */
  private async checkPageIsUnchanged(step: StepRecord, action: Action): Promise<void> {
    if (action.effect !== 'page' || !step.page || !step.approvals || step.input.tab) return;
    const { url } = await this.context.tab();
    if (url.split('#')[0] !== step.page.url.split('#')[0]) throw new UserError(text.pageChanged(), 'page-changed');
  }

  private async notePageAfter(step: StepRecord, action: Action): Promise<void> {
    const { run } = this.session;
    if (run.workingTabId === undefined || (!step.page && action.effect !== 'tabs')) return;
    const tab = await this.context.services.tabs.get(run.workingTabId);
    if (tab && step.page) step.page.urlAfter = tab.url;
    if (tab && (step.page || run.openedTabIds.includes(tab.id))) noteVisit(this.session, tab.url);
    // The step itself closed the working tab, so "this page" is whichever comes to the front.
    if (!tab && action.effect === 'tabs') run.workingTabId = undefined;
  }

  private contextFor(step: StepRecord, action: Action, following: Step[]): ActionContext {
    const { session } = this;
    const { actions, hooks } = session.dependencies;
    let tabId: number | undefined;
    const context: ActionContext = {
      ...this.context,
      step,
      actions,
      tabs: (query, options) => selectTabs(query, context, options),
      authorize: (intent) => approve(session, context, step, intent, tabId),
      enqueue: (steps) => void following.push(...steps),
      perform: async (child) => {
        const [record] = this.add([child], step, step.id);
        if (!record) throw new Error('A step was added, but has no record.');
        return this.perform(record);
      },

      tab: async (query) => {
        // Tab work never touches a page's content, so it is allowed on blocked sites.
        const find = (): ReturnType<RunContext['tab']> =>
          action.effect === 'tabs' ? findTab(session, context, query) : this.context.tab(query);
        let tab = await find();
        if (action.effect === 'page' || action.effect === 'tabs') {
          await claimTab(session, tab);
          tab = (await context.services.tabs.get(tab.id)) ?? (await find());
        }
        step.page ??= { url: tab.url };
        tabId = tab.id;
        return tab;
      },

      async element(tab, target, use) {
        const recorded = typeof target === 'object' ? target.recorded : undefined;
        const refind = hooks.find((feature) => feature.refind)?.refind;
        const seeking = mayFail(step, session.run) ? withoutQuestions(context, target) : context;
        const anywhere = (): Promise<PageElement> =>
          recorded && refind ? refind(recorded, tab, use, seeking) : groundElement(tab, target, use, seeking);
        const isForRow = !step.parentId && !step.input.tab && presentRow(step, session.run);
        const element = await (isForRow ? context.services.lists.element(target, use, context, anywhere) : anywhere());
        (step.elements ??= []).push(signatureOf(element));
        return element;
      },
    };
    return context;
  }
}

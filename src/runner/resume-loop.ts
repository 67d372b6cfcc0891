import { isAction } from '../core/actions/step';
import type { ActionContext } from '../core/actions/action';
import { matchesPattern } from '../lib/address';
import type { PageElement } from '../core/pages/element';
import { isLoop, type Loop, type LoopStep, rowInHand, rowsThatAre, stepsAround } from '../core/routines/loop';
import type { Run, StepRecord } from '../core/runs/run';
import {
  dropStepsInside,
  endRow,
  followsLink,
  hasSent,
  isUnderWay,
  onlySetsFields,
  rowHasWritten,
  stepsInside,
} from './loops';
import { wantsItAgain } from './reconcile';
import type { Session } from './session';
import { isOpen } from './step-records';
import { loopText as text } from './text';

/** A page that is gone this soon after an act was left because of it. Later, the user may have left it. */
const SOON_MS = 60_000;

/** What a step that was cut off comes to. `pending` does it again. */
type Settled = Pick<StepRecord, 'state' | 'evidence' | 'doubt' | 'unverified'>;

/** A long loop is likely to be cut off, so each of its acts can be settled afterwards with no question. */
export async function postWitness(step: StepRecord, grounded: unknown, context: ActionContext): Promise<void> {
  const { element } = (grounded ?? {}) as { element?: PageElement };
  const tabId = context.run.workingTabId;
  if (tabId === undefined || step.input.tab) return;
  const frameId = element?.frameId ?? 0;
  if (!onlySetsFields(step)) await context.services.witness.post(tabId, frameId, step.id);
  step.act = { at: Date.now(), tabId, frameId, submits: element?.form?.submits };
}

/** Undefined where that cannot be known. */
async function reachedThePage({ id, action, act }: StepRecord, session: Session): Promise<boolean | undefined> {
  if (!act || !isAction(action, 'clickElement', 'pressKey', 'submitForm', 'fillForm')) return undefined;
  const { pages, witness } = session.dependencies.services;
  await pages.ready(act.tabId, session.signal).catch(() => undefined);
  const events = await witness.hear(act.tabId, act.frameId, id);
  // A form that is being filled in may be left for other reasons than its Enter.
  if (events === 'gone') return (Date.now() - act.at < SOON_MS && action !== 'fillForm') || undefined;
  if (events?.length === 0) return false;
  return events?.includes(action === 'clickElement' ? 'click' : 'submit') || undefined;
}

async function settleAct(step: StepRecord, loop: Loop, session: Session): Promise<Settled | undefined> {
  if (onlySetsFields(step)) return { state: 'pending' };
  const hasHappened = await reachedThePage(step, session);
  const { url = '' } = (step.act && (await session.dependencies.services.tabs.get(step.act.tabId))) ?? {};
  const hasMoved = url !== step.page?.url;
  const hasArrived = followsLink(step) && hasMoved && url === step.elements?.[0]?.locators.href;
  if (!hasHappened && !hasArrived) return hasHappened === false ? { state: 'pending' } : undefined;
  if (followsLink(step) && hasMoved && !step.approvals) return { state: 'done' };
  const isExpected = step.expect?.url
    ? matchesPattern(url, step.expect.url)
    : url.split('?')[0] === loop.list.split('?')[0];
  return step.act?.submits && hasMoved && isExpected && !step.expect?.text
    ? { state: 'done', evidence: text.movedOn() }
    : { state: 'done', doubt: text.unseen({ label: step.label }), unverified: true };
}

/** A change begins again from the list if it had sent nothing, and is over if its last act was answered. */
async function settleChange(step: StepRecord, loop: Loop, session: Session): Promise<Settled | undefined> {
  const acts = stepsInside(step, session.run).filter(({ act, state }) => act && /^(?:acting|done)$/.test(state));
  const cut = acts.find(({ state }) => state === 'acting');
  const settled = cut && (await settleAct(cut, loop, session));
  if (cut && !settled) return undefined;
  if (cut) Object.assign(cut, settled);
  const done = acts.filter(({ state }) => state === 'done');
  const last = done.at(-1);
  // A script's button may have saved with no request and no word.
  const isHarmless = !last || onlySetsFields(last) || followsLink(last) || cut?.state === 'pending';
  if (!done.some(hasSent) && isHarmless) return { state: 'pending' };
  const isOver = last?.evidence && last.act?.submits && last === acts.at(-1);
  return isOver ? { state: 'done', evidence: last.evidence } : undefined;
}

/** Settles a loop's step that was cut off, where the page shows what became of it. Returns whether it did. */
export async function settleInLoop(step: StepRecord, session: Session): Promise<boolean> {
  const loop = stepsAround(step, session.run).find(isLoop)?.loop;
  const effect = session.dependencies.actions.get(step.action)?.effect;
  const settle = step.action === 'changeRow' ? settleChange : effect === 'page' ? settleAct : undefined;
  const settled = loop && (await settle?.(step, loop, session));
  if (!settled) return false;
  Object.assign(step, settled);
  if (settled.state === 'pending') dropStepsInside(step, session);
  return true;
}

/** The tab was closed, or its id is from before the browser restarted. The next row opens the list again. */
export function loseTabOfLoops(run: Run): void {
  const loops = run.steps.filter(isLoop);
  for (const { loop } of loops) loop.tabId = undefined;
  if (loops.some(isUnderWay)) run.workingTabId = undefined;
}

/** An act that failed for want of an answer may still have happened, so it is settled like one that was cut off. */
function reopenFailedAct(steps: StepRecord[]): void {
  const latest = steps.findLast(({ act }) => act);
  for (const step of steps.filter(({ state }) => state === 'failed'))
    if (step.action === 'changeRow' || (step === latest && !step.act?.wasRefused)) step.state = 'acting';
}

/** A row that has changed nothing begins again from the list. So must one whose tab is gone, if the user agrees. */
async function resumeRow(step: LoopStep, session: Session): Promise<void> {
  const { run, dependencies } = session;
  const { loop } = step;
  const inside = stepsInside(step, run);
  const hasLostTab = run.workingTabId === undefined;
  const hasFailed = inside.some(({ state, parentId }) => state === 'failed' && !parentId);
  const row = rowInHand(loop);
  if (!row || !inside.some(isOpen) || !(hasLostTab || hasFailed)) return;
  if (rowHasWritten(step, run, dependencies.actions)) {
    if (!hasLostTab) return reopenFailedAct(inside);
    if (!(await wantsItAgain(row.name, session))) return endRow(step, session, { state: 'unconfirmed' });
  }
  dropStepsInside(step, session);
  loop.at = undefined;
}

/** Takes up a run's loops after a restart, or at Retry. */
export async function resumeLoops(session: Session): Promise<void> {
  const { run } = session;
  const step = run.steps.findLast(isUnderWay);
  if (step) return resumeRow(step, session);
  if (run.steps.some(isOpen)) return;
  // It ran to its end, and failed for the sake of some rows.
  for (const { loop } of run.steps.filter(isLoop)) {
    for (const failed of rowsThatAre(loop, 'failed').filter(({ hasWritten }) => !hasWritten)) {
      Object.assign(failed, { state: undefined, note: undefined });
      loop.isOver = false;
    }
  }
}

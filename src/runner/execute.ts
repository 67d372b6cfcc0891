import { abortable } from '../lib/async';
import { type Failure, toFailure, UserError } from '../core/app/errors';
import { logger } from '../lib/log';
import type { RunResult, StepRecord } from '../core/runs/run';
import type { Step } from '../core/actions/step';
import { planRequest } from '../planner/plan-request';
import { exploreInstead } from './explore-instead';
import { goOnAfter } from './go-on';
import { judgeRun } from './judge-run';
import { nextStep, throwIfRowsFailed } from './loops';
import { Performer } from './perform';
import { reconcile } from './reconcile';
import { resumeLoops, settleInLoop } from './resume-loop';
import { createRunContext } from './run-context';
import type { Session } from './session';
import { releaseTab } from './tab-locks';
import { TabView } from './tab-view';
import { TAB_LEFT } from './tab-watch';
import { text } from './text';

const log = logger('runner');

// What every chrome.* call throws while Chrome quits. It has no code, and is never translated.
const SHUTTING_DOWN = 'The browser is shutting down';
const STOPS = new Set<Failure['code']>(['denied', 'interrupted', TAB_LEFT]);

export function failureOf(error: unknown): Failure {
  const { name, inner } = (error ?? {}) as { name?: string; inner?: { name?: string } };
  const isFull = name === 'QuotaExceededError' || inner?.name === 'QuotaExceededError';
  if (isFull) return { message: text.storageFull(), code: 'storage-full' };
  const failure = toFailure(error);
  return failure.message.includes(SHUTTING_DOWN) ? { message: text.browserRestarted(), code: 'interrupted' } : failure;
}

const reasonForStopping = ({ reason }: AbortSignal): Failure | undefined =>
  reason instanceof UserError ? toFailure(reason) : undefined;

async function advance(step: StepRecord, session: Session, performer: Performer): Promise<void> {
  if (step.state === 'acting') return (await settleInLoop(step, session)) ? undefined : reconcile(step, session);
  if (await performer.skipIfNeedless(step)) return;
  try {
    await performer.perform(step);
  } catch (error) {
    if (goOnAfter(step, error, session)) return;
    const exploring = exploreInstead(step, error, session);
    if (!exploring) throw error;
    session.run.steps.splice(session.run.steps.indexOf(step));
    performer.add([exploring]);
  }
}

async function work(session: Session, isFirstAttempt: boolean): Promise<void> {
  const { run, dependencies } = session;
  const { services, actions, hooks } = dependencies;
  await session.tabWatch.start();
  const view = new TabView(session);
  const context = createRunContext(session, await services.settings.read(), view);
  const performer = new Performer(session, context, view);
  if (isFirstAttempt) for (const feature of hooks) await feature.runStarted?.(context);

  if (run.steps.length === 0) {
    const { tier, steps, reply } = await planRequest(context, actions, hooks);
    session.signal.throwIfAborted();
    Object.assign(run, { tier, status: undefined });
    if (reply) context.say(reply);
    let revised: Step[] | undefined;
    if (tier === 'plan') for (const feature of hooks) revised ??= await feature.revise?.(steps, context);
    performer.add(revised ?? steps);
  }
  if (!isFirstAttempt) await resumeLoops(session);
  for (let step = nextStep(session, performer); step; step = nextStep(session, performer)) {
    await advance(step, session, performer);
  }
  throwIfRowsFailed(run.steps);
}

/** Takes a run from wherever its journal stands to its end. Never rejects. */
export async function execute(session: Session, turn: Promise<unknown>, isFirstAttempt: boolean): Promise<RunResult> {
  const { run, signal } = session;
  try {
    await abortable(turn, signal);
    run.status = undefined;
    await abortable(work(session, isFirstAttempt), signal);
    Object.assign(run, { state: 'done' }, judgeRun(run.steps, session.dependencies.actions));
  } catch (error) {
    const failure = signal.aborted ? reasonForStopping(signal) : failureOf(error);
    run.failure = failure && { ...failure, message: session.vault.conceal(failure.message) };
    run.state = !failure || STOPS.has(failure.code) ? 'stopped' : 'failed';
  }
  // Ends whatever the run still has under way, such as a model call beside a failed step.
  session.stop();
  releaseTab(session);
  Object.assign(run, { endedAt: Date.now(), status: undefined, question: undefined, paused: undefined });
  if (run.steps.some((step) => step.undoable)) run.undo = 'available';
  await session.close().catch((error: unknown) => log('could not store the end of a run:', failureOf(error).code));
  await announceEnd(session);
  return { run, data: session.data };
}

export async function announceEnd({ run, dependencies }: Session): Promise<void> {
  await Promise.allSettled(dependencies.hooks.map(async (feature) => feature.runEnded?.(run)));
  if (!run.chatId) await dependencies.store.remove(run.id).catch(() => undefined);
}

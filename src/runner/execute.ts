import { abortable } from '../core/async';
import { type Failure, toFailure, UserError } from '../core/errors';
import { logger } from '../core/log';
import type { RunResult, StepRecord } from '../core/run';
import type { Step } from '../core/step';
import { planRequest } from '../planner/plan-request';
import { Performer } from './perform';
import { reconcile } from './reconcile';
import { createRunContext } from './run-context';
import type { Session } from './session';
import { releaseTab } from './tab-locks';
import { TabView } from './tab-view';
import { text } from './text';

const log = logger('runner');

const isOpen = (step: StepRecord): boolean => !step.parentId && step.state !== 'done' && step.state !== 'skipped';

export function failureOf(error: unknown): Failure {
  const { name, inner } = (error ?? {}) as { name?: string; inner?: { name?: string } };
  const isFull = name === 'QuotaExceededError' || inner?.name === 'QuotaExceededError';
  return isFull ? { message: text.storageFull(), code: 'storage-full' } : toFailure(error);
}

/**
 * The grammar cannot tell a name from a description ("click the cheapest plan"), or see a link behind a tab. When a
 * page command finds no target and nothing has been done, exploring gets the user's words.
 */
function exploreInstead(error: unknown, { run, dependencies, hasActed }: Session, performer: Performer): void {
  const isDescribed = (step: StepRecord): boolean =>
    dependencies.actions.get(step.action)?.effect === 'page' &&
    !/"(ref|selector|tool)":/.test(JSON.stringify(step.input));
  const isMissing = error instanceof UserError && error.code === 'not-found';
  const canExplore = dependencies.actions.has('explore') && run.tier === 'command' && run.steps.every(isDescribed);
  if (!isMissing || hasActed || !canExplore || run.steps[0]!.state !== 'failed') throw error;
  run.steps = [];
  performer.add([{ action: 'explore', input: { goal: run.prompt } }]);
}

async function work(session: Session, isFirstAttempt: boolean): Promise<void> {
  const { run, dependencies } = session;
  const { services, actions, hooks } = dependencies;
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
  for (let step = run.steps.find(isOpen); step; step = run.steps.find(isOpen)) {
    if (step.state === 'acting') await reconcile(step, session);
    else await performer.perform(step).catch((error: unknown) => exploreInstead(error, session, performer));
  }
}

/** Takes a run from wherever its journal stands to its end. Never rejects. */
export async function execute(session: Session, turn: Promise<unknown>, isFirstAttempt: boolean): Promise<RunResult> {
  const { run, signal } = session;
  try {
    await abortable(turn, signal);
    run.status = undefined;
    await abortable(work(session, isFirstAttempt), signal);
    run.state = 'done';
  } catch (error) {
    const failure = signal.aborted ? undefined : failureOf(error);
    run.failure = failure && { ...failure, message: session.vault.conceal(failure.message) };
    run.state = !failure || failure.code === 'denied' ? 'stopped' : 'failed';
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

import type { ActionName } from '../core/actions/action';
import { createQueue } from '../lib/async';
import { UserError } from '../core/app/errors';
import type { Undo } from '../core/runs/journal';
import { isLoop } from '../core/routines/loop';
import {
  MAX_PROMPT_LENGTH,
  type Run,
  type RunHandle,
  type Runner,
  type RunOptions,
  type RunRequest,
  type RunResult,
  type StepRecord,
} from '../core/runs/run';
import { maskSecrets } from '../lib/secrets';
import { isFromEarlierSession } from '../features/routines/unattended';
import type { Dependencies } from './dependencies';
import { announceEnd, execute, failureOf } from './execute';
import { MAX_STEPS } from './perform';
import { loseTabOfLoops } from './resume-loop';
import { Session } from './session';
import { toRecords } from './step-records';
import { text } from './text';
import { undoRun } from './undo';
import { Vault } from './vault';

const TURNS_SEARCHED_FOR_UNDO = 200;

function checkSize({ prompt, steps = [] }: RunRequest): void {
  if (!prompt.trim()) throw new UserError(text.empty(), 'empty');
  if (prompt.length > MAX_PROMPT_LENGTH)
    throw new UserError(text.tooLong({ length: prompt.length, limit: MAX_PROMPT_LENGTH }), 'too-long');
  if (steps.length > MAX_STEPS) throw new UserError(text.tooManySteps({ limit: MAX_STEPS }), 'too-long');
}

/** Starts, resumes, stops and undoes runs. The turns of one chat take place one after another. */
export class RunManager implements Runner, Undo {
  private readonly live = new Map<string, { session: Session; ended: Promise<RunResult> }>();
  private readonly oneUndoAtATime = createQueue();
  private recovered: Promise<unknown> = Promise.resolve();
  private lastCreatedAt = 0;

  constructor(private readonly dependencies: Dependencies) {}

  async start(request: RunRequest, options: RunOptions = {}): Promise<RunHandle> {
    checkSize(request);
    const { services, store, actions } = this.dependencies;
    const { steps, ...given } = request;
    const vault = new Vault();
    const run: Run = {
      ...given,
      id: crypto.randomUUID(),
      // Turns are ordered by this, so no two may share it.
      createdAt: (this.lastCreatedAt = Math.max(Date.now(), this.lastCreatedAt + 1)),
      prompt: vault.mask(request.prompt.trim()),
      original: request.original && maskSecrets(request.original),
      state: 'running',
      tier: steps && 'given',
      steps: toRecords(steps ?? [], actions),
      replies: [],
      modelCalls: [],
      openedTabIds: [],
      visited: [],
      answeredElsewhere: options.ask !== undefined,
    };
    await this.recovered;
    const isQueued = this.earlierTurns(run).length > 0;
    const followsUser = !run.background && !run.onlyTabIds && !isQueued;
    run.workingTabId = request.tabId ?? (followsUser ? (await services.tabs.current(run.windowId))?.id : undefined);
    if (isQueued) run.status = text.queued();
    await store.add(run).catch((error: unknown) => {
      const { message, code } = failureOf(error);
      throw new UserError(message, code);
    });
    return this.launch(new Session(run, this.dependencies, options, vault), true);
  }

  async retry(runId: string, firstProvider?: number): Promise<RunHandle> {
    const run = await this.ended(runId);
    if (this.live.has(runId)) throw new UserError(text.stillRunning(), 'busy');
    const nothingHappened = run.steps.every((step) => !['done', 'acting'].includes(step.state));
    // Undo takes back tabs, and not what a loop did to its rows.
    const isUndone = run.undo === 'done' && !run.steps.some(isLoop);
    if (run.tier !== 'given' && (nothingHappened || isUndone)) Object.assign(run, { steps: [], replies: [] });
    else if (isUndone)
      run.steps = run.steps
        .filter((step) => !step.parentId && !step.blockId)
        .map((step) => ({ ...step, state: 'pending' }));
    const hadOtherTabs = isFromEarlierSession(run);
    Object.assign(run, { state: 'running', failure: undefined, endedAt: undefined, undo: undefined, words: undefined });
    Object.assign(run, { outcome: undefined, evidence: undefined, doubt: undefined });
    Object.assign(run, { firstProvider: firstProvider ?? run.firstProvider, answeredElsewhere: false });
    // With nothing done yet, the user may well have gone to the right page before retrying.
    const isTabGone = run.workingTabId === undefined || !(await this.dependencies.services.tabs.get(run.workingTabId));
    if (nothingHappened && (run.tabId === undefined || isTabGone)) {
      run.workingTabId = (await this.dependencies.services.tabs.current(run.windowId))?.id;
    }
    if (isTabGone || hadOtherTabs) loseTabOfLoops(run);
    await this.dependencies.store.reopen(run);
    if (this.live.has(runId)) throw new UserError(text.stillRunning(), 'busy');
    return this.launch(new Session(run, this.dependencies), false);
  }

  async answer(runId: string, questionId: string, choiceId: string): Promise<void> {
    await this.recovered;
    this.live.get(runId)?.session.answer(questionId, choiceId);
  }

  async stop(runId: string): Promise<void> {
    await this.recovered;
    const running = this.live.get(runId);
    running?.session.stop();
    await running?.ended;
    // Its end could not be stored at the time.
    const stored = running ? undefined : await this.dependencies.store.get(runId);
    if (stored && !stored.endedAt)
      await this.abandon(new Session(stored, this.dependencies), 'stopped', text.interrupted());
  }

  async stopAll(): Promise<void> {
    await this.recovered;
    await Promise.all([...this.live.keys()].map((runId) => this.stop(runId)));
  }

  undo(runId: string): Promise<string> {
    return this.oneUndoAtATime(async () => {
      const run = await this.ended(runId);
      const summary = await this.dependencies.keepingAlive(undoRun(run, this.dependencies), () => true);
      await this.dependencies.store.save({ ...run, undo: 'done' });
      return summary;
    });
  }

  async latest(chatId: string | undefined, runId: string, action?: ActionName): Promise<string> {
    const isWanted = (step: StepRecord): boolean => Boolean(step.undoable) && step.action === (action ?? step.action);
    const own = this.live.get(runId)?.session.run;
    if (own?.steps.some(isWanted)) {
      for (const step of own.steps) step.undoable = false;
      return undoRun(own, this.dependencies);
    }
    const turns = chatId ? await this.dependencies.store.latest(chatId, TURNS_SEARCHED_FOR_UNDO) : [];
    const last = turns.findLast((turn) => turn.undo === 'available' && turn.steps.some(isWanted));
    if (!last) throw new UserError(text.nothingToUndo(), 'nothing-to-undo');
    return this.undo(last.id);
  }

  /** Picks up the runs that the worker's last life left unfinished. After a browser restart none goes on unasked. */
  recover(isNewBrowserSession: Promise<boolean>): void {
    const resume = async (): Promise<void> => {
      const [runs, restarted] = await Promise.all([this.dependencies.store.unfinished(), isNewBrowserSession]);
      for (const run of runs.sort((a, b) => a.createdAt - b.createdAt)) {
        Object.assign(run, { state: 'running', status: undefined });
        const session = new Session(run, this.dependencies);
        if (restarted) await this.abandon(session, 'stopped', text.browserRestarted());
        else if (run.answeredElsewhere || !run.chatId) await this.abandon(session, 'failed', text.interrupted());
        else this.launch(session, run.steps.every((step) => step.state === 'pending') && run.replies.length === 0);
      }
    };
    this.recovered = resume().catch(console.error);
  }

  private async abandon(session: Session, state: Run['state'], message: string): Promise<void> {
    const { run } = session;
    Object.assign(run, { state, endedAt: Date.now(), paused: undefined, failure: { message, code: 'interrupted' } });
    for (const step of run.steps) if (step.state === 'running') step.state = 'pending';
    if (run.steps.some((step) => step.undoable)) run.undo = 'available';
    await session.close();
    void announceEnd(session);
  }

  private async ended(runId: string): Promise<Run> {
    await this.recovered;
    const running = this.live.get(runId);
    if (running && !running.session.run.endedAt) throw new UserError(text.stillRunning(), 'busy');
    await running?.ended;
    const run = await this.dependencies.store.get(runId);
    if (!run) throw new UserError(text.gone(), 'not-found');
    return run;
  }

  private earlierTurns({ chatId }: Run): { session: Session; ended: Promise<RunResult> }[] {
    return [...this.live.values()].filter(({ session: { run } }) => chatId && run.chatId === chatId && !run.endedAt);
  }

  private launch(session: Session, isFirstAttempt: boolean): RunHandle {
    const { run } = session;
    const { keepingAlive, isPanelOpen } = this.dependencies;
    const earlier = this.earlierTurns(run);
    // A new message in place of an answer means that the user has moved on.
    for (const turn of earlier) if (turn.session.run.state === 'waiting' && run.source === 'chat') turn.session.stop();
    const turn = Promise.all(earlier.map(({ ended }) => ended));
    // A question that nobody can see need not keep the worker awake: the journal brings it back.
    const isNeeded = (): boolean => run.state === 'running' || Boolean(run.answeredElsewhere) || isPanelOpen();
    const ended = keepingAlive(execute(session, turn, isFirstAttempt), isNeeded).finally(() =>
      this.live.delete(run.id),
    );
    this.live.set(run.id, { session, ended });
    return { id: run.id, ended };
  }
}

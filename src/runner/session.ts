import { abortable, delay } from '../lib/async';
import type { UserError } from '../core/app/errors';
import { type Question, typedIn } from '../core/runs/question';
import type { Run, RunOptions, StepRecord } from '../core/runs/run';
import type { Reading } from '../policy/facts';
import type { Dependencies } from './dependencies';
import { TabWatch } from './tab-watch';
import { text } from './text';
import { mapStrings, Vault } from './vault';

const SAVE_INTERVAL_MS = 80;
/** Each wait is a step longer than the last, which gives the user some three minutes to make room. */
const LAST_SAVE_ATTEMPTS = 40;
const RETRY_STEP_MS = 250;

/** A run while it is live in this worker: its journal entry, its stop switch and its open question. */
export class Session {
  readonly data: Record<string, unknown> = {};
  readonly readings: Reading[] = [];
  readonly tabWatch: TabWatch = new TabWatch(this);
  /** Counts the questions answered, so that a step can tell that time has passed. */
  answers = 0;
  lastToAct?: StepRecord;
  private readonly controller = new AbortController();
  private pendingSave?: ReturnType<typeof setTimeout>;
  private resolveQuestion?: (choiceId: string) => void;
  /** The panel still shows the question that was open when the worker stopped. Its answer holds if the very same is asked next. */
  private beforeRestart?: { question: NonNullable<Run['question']>; choiceId?: string };
  private closed = false;

  constructor(
    readonly run: Run,
    readonly dependencies: Dependencies,
    private readonly options: RunOptions = {},
    readonly vault = new Vault(),
  ) {
    this.beforeRestart = run.question && { question: run.question };
    run.question = undefined;
  }

  get signal(): AbortSignal {
    return this.controller.signal;
  }

  /** A `reason` is shown to the user. */
  stop(reason?: UserError): void {
    this.controller.abort(reason ?? new DOMException('The run was stopped.', 'AbortError'));
  }

  /** Resolves once the run, as it is now, is stored. */
  async save(): Promise<void> {
    clearTimeout(this.pendingSave);
    this.pendingSave = undefined;
    if (!this.closed) await this.dependencies.store.save(this.run);
  }

  /** For changes that the panel should show, but that a restart can do without. */
  saveSoon(): void {
    // A failure here shows at the next `save`, which stops the run.
    this.pendingSave ??= setTimeout(() => void this.save().catch(() => undefined), SAVE_INTERVAL_MS);
  }

  /** The last write: work that outlives Stop must not overwrite what a retry or an undo stores. */
  async close(): Promise<void> {
    this.closed = true;
    clearTimeout(this.pendingSave);
    const { store, reportUnstored } = this.dependencies;
    for (let attempt = 1; ; attempt++) {
      try {
        return await store.save(this.run);
      } catch (error) {
        // Until this is stored the panel shows the run as going on, so say so and wait for room.
        if (attempt === 1) reportUnstored(text.storageFull());
        if (attempt === LAST_SAVE_ATTEMPTS) throw error;
        await delay(attempt * RETRY_STEP_MS);
      }
    }
  }

  async ask(question: Question): Promise<string> {
    const { run } = this;
    this.signal.throwIfAborted();
    const shown = { ...question, details: question.details?.map((line) => this.vault.conceal(line)) };
    const fromPanel = new Promise<string>((resolve) => (this.resolveQuestion = resolve));
    const { question: earlier, choiceId } = this.beforeRestart ?? {};
    this.beforeRestart = undefined;
    const isAskedAgain = earlier && JSON.stringify({ ...shown, id: earlier.id }) === JSON.stringify(earlier);
    if (isAskedAgain && choiceId) this.resolveQuestion?.(choiceId);
    Object.assign(run, {
      state: 'waiting',
      question: { ...shown, id: isAskedAgain ? earlier.id : crypto.randomUUID() },
    });
    try {
      await this.save();
      return await abortable(this.options.ask?.(shown) ?? fromPanel, this.signal);
    } finally {
      this.answers++;
      if (run.state === 'waiting') Object.assign(run, { state: 'running', question: undefined });
      this.saveSoon();
    }
  }

  /** An answer counts only for the question that it was given to. */
  answer(questionId: string, choiceId: string): void {
    const question = this.beforeRestart?.question ?? this.run.question;
    const isTyped = Boolean(question?.field && typedIn(choiceId));
    if (question?.id !== questionId || !(isTyped || question.choices.some(({ id }) => id === choiceId))) return;
    if (this.beforeRestart) this.beforeRestart.choiceId = choiceId;
    else this.resolveQuestion?.(choiceId);
  }

  /** Removes a value from all that is stored of the run and its chat. */
  async keepSecret(value: string): Promise<void> {
    if (!value || this.vault.holds(value)) return;
    const { run, vault } = this;
    const token = vault.tokenFor(value);
    const mask = (item: string): string => (item === value ? token : vault.conceal(item));
    run.prompt = vault.conceal(run.prompt);
    run.original &&= vault.conceal(run.original);
    for (const step of run.steps) {
      step.label = vault.conceal(step.label);
      step.input = mapStrings(step.input, mask);
      step.template &&= mapStrings(step.template, mask);
    }
    const { chats } = this.dependencies.services;
    const chat = run.chatId ? await chats.get(run.chatId) : undefined;
    if (chat) await chats.update(chat.id, { title: vault.conceal(chat.title), intent: vault.conceal(chat.intent) });
  }
}

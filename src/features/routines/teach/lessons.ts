import type { ActionRegistry } from '../../../core/actions/action';
import { UserError } from '../../../core/app/errors';
import type { Lesson } from '../../../core/routines/recipe';
import type { Draft } from '../../../core/routines/routine';
import type { Run } from '../../../core/runs/run';
import type { Recorder } from '../record/recorder';
import { taughtDraft } from './show-me';
import { text } from './text';

interface Dependencies {
  actions: ActionRegistry;
  recorder: Recorder;
  watchWrites(onWrite: () => void): () => void;
  runWithId(runId: string): Promise<Run | undefined>;
  isRecording(): Promise<boolean>;
  read(): Promise<Lesson | undefined>;
  write(lesson: Lesson | undefined): Promise<void>;
}

/** The recorder, and the failed turn that a recording is the answer to, where it is one. */
export class Lessons {
  /** Unknown once the worker has restarted. */
  private hasSent?: boolean;
  private stopWatching?: () => void;

  constructor(private readonly dependencies: Dependencies) {}

  async start(runId: string, windowId?: number): Promise<void> {
    const { dependencies } = this;
    if (await dependencies.isRecording()) throw new UserError(text.recording(), 'busy');
    if (!(await dependencies.runWithId(runId))) throw new UserError(text.gone(), 'not-found');
    await this.end();
    this.hasSent = false;
    this.stopWatching = dependencies.watchWrites(() => (this.hasSent = true));
    await dependencies.write({ runId });
    await dependencies.recorder.start(windowId);
  }

  /** A recording that answers no turn. */
  async record(windowId?: number): Promise<void> {
    if (!(await this.dependencies.isRecording())) await this.end();
    await this.dependencies.recorder.start(windowId);
  }

  async finish<Saved>(save: (draft: Draft, name: string) => Promise<Saved>): Promise<Saved> {
    const { dependencies } = this;
    const lesson = await dependencies.read();
    const run = lesson && (await dependencies.runWithId(lesson.runId));
    const saved = await dependencies.recorder.finish((shown, plainName) => {
      const { draft = shown, name = plainName } = run
        ? taughtDraft(run, shown, this.hasSent, dependencies.actions)
        : {};
      return save(draft, name);
    });
    await this.end();
    return saved;
  }

  async discard(): Promise<void> {
    await this.dependencies.recorder.discard();
    await this.end();
  }

  private end(): Promise<void> {
    this.stopWatching?.();
    this.stopWatching = this.hasSent = undefined;
    return this.dependencies.write(undefined);
  }
}

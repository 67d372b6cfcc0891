import type { RunContext } from '../../core/action';
import type { TaskResult } from '../../core/endpoints/self-check';
import { UserError } from '../../core/errors';
import type { App } from '../../core/feature';
import type { Question } from '../../core/question';
import type { Run } from '../../core/run';
import type { Step } from '../../core/step';
import { catalogue } from '../../core/text';
import { requestOf } from '../../planner/read/request';
import { planFor, read } from '../../planner/read/read';
import { type Aftermath, isRight, type Name, type Task, TASKS, TITLES } from './tasks';

const text = catalogue('selfCheck', {
  noModel: 'No model is ready, so there is nothing to check. Download Gemini Nano or add a provider above.',
  busy: 'A self-check is already running.',
  noSuchTask: 'The self-check has no such task.',
  outOfBounds: 'The model planned something other than work on the tabs.',
});

const LOAD_TIMEOUT_MS = 15_000;

type Scratch = Map<Name, number>;

/** Runs real requests on the user's model, each on fresh tabs in a window of its own that is closed afterwards. */
export class SelfCheck {
  private current?: { windowId?: number; runId?: string; isStopped?: boolean };

  constructor(private readonly app: App) {}

  /** The `command` hook: plans the self-check's own runs, and no others. */
  async plan(context: RunContext): Promise<Step[] | undefined> {
    const { run, model } = context;
    if (!run.onlyTabIds || run.windowId === undefined || run.windowId !== this.current?.windowId) return undefined;
    if (!(await model.capacity())) throw new UserError(text.noModel(), 'no-model');
    if (run.attachments) return [{ action: 'answer', input: { question: run.prompt } }];
    const request = await requestOf(run.prompt, context, this.app.actions);
    const { steps } = await planFor(await read(request), request);
    // Whatever the model makes of a request, a check leaves no note, memory or saved set behind.
    const staysInWindow = ({ action, input }: Step): boolean =>
      action === 'answer' || ('tabs' in input && action !== 'saveTabs');
    if (!steps.every(staysInWindow)) throw new UserError(text.outOfBounds());
    return steps;
  }

  async runTask(index: number, consent?: string): Promise<TaskResult | { consent: Question }> {
    const task = TASKS[index];
    if (!task) throw new UserError(text.noSuchTask(), 'not-found');
    if (this.current) throw new UserError(text.busy(), 'busy');
    this.current = {};
    const scratch: Scratch = new Map();
    try {
      await this.openTabs(scratch);
      return await this.attempt(task, scratch, consent);
    } finally {
      this.current = undefined;
      const { tabs } = await this.aftermath(scratch);
      await this.app.services.tabs.close(Object.values(tabs).map((tab) => tab.id));
    }
  }

  async stop(): Promise<void> {
    if (this.current) this.current.isStopped = true;
    if (this.current?.runId) await this.app.runner.stop(this.current.runId);
  }

  private async openTabs(scratch: Scratch): Promise<void> {
    const { tabs } = this.app.services;
    const current = this.current!;
    for (const [name, title] of Object.entries(TITLES)) {
      const url = `data:text/html,${encodeURIComponent(`<title>${title}</title>`)}`;
      const { windowId } = current;
      const tab = await (windowId === undefined
        ? tabs.openWindow({ url }, false)
        : tabs.open(url, { active: false, windowId }));
      current.windowId = tab.windowId;
      scratch.set(name as Name, tab.id);
    }
    await Promise.all([...scratch.values()].map((id) => tabs.loaded(id, AbortSignal.timeout(LOAD_TIMEOUT_MS))));
  }

  private async attempt(task: Task, scratch: Scratch, consent?: string): Promise<TaskResult | { consent: Question }> {
    const { request, attachments } = task;
    const current = this.current!;
    const onlyTabIds = [...scratch.values()];
    let unanswered: Question | undefined;
    const ask = async (question: Question): Promise<string> => {
      if (question.kind !== 'consent') return question.choices[0]!.id;
      if (consent) return consent;
      unanswered = question;
      // Thrown, as a "no" would pass the task on to the next model.
      throw new UserError(question.text, 'denied');
    };
    const started = performance.now();
    const handle = await this.app.runner.start(
      {
        source: 'menu',
        prompt: request,
        attachments,
        windowId: current.windowId,
        tabId: onlyTabIds[0],
        onlyTabIds,
        background: true,
      },
      { ask },
    );
    current.runId = handle.id;
    if (current.isStopped) await this.stop();
    const { run } = await handle.ended;
    const ms = performance.now() - started;
    if (unanswered) return { consent: unanswered };
    if (run.failure?.code === 'no-model') throw new UserError(run.failure.message, 'no-model');
    // A call that was answered is the proof that the model, and no fallback in code, did the task.
    const model = run.modelCalls.at(-1)?.model;
    const passed = run.state === 'done' && model !== undefined && isRight(task, await this.aftermath(scratch, run));
    return { request, isRight: passed, ms, model, problem: run.failure?.message };
  }

  private async aftermath(scratch: Scratch, run?: Run): Promise<Aftermath> {
    const { tabs, groups } = await this.app.services.tabs.arrangement();
    const open = [...scratch].flatMap(([name, id]) =>
      tabs.filter((tab) => tab.id === id).map((tab) => [name, tab] as const),
    );
    return {
      tabs: Object.fromEntries(open),
      groupTitles: groups.filter(({ id }) => open.some(([, tab]) => tab.groupId === id)).map(({ title }) => title),
      reply: run?.replies.map((reply) => reply.text).join('\n') ?? '',
    };
  }
}

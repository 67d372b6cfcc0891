import { randomUUID } from 'node:crypto';
import { createQueue, delay } from '../../lib/async';
import { UserError } from '../../core/app/errors';
import { listVisibleTabs, runInBrowser, type RunReport, type Snapshot } from '../../core/endpoints/browser-methods';
import { truncate } from '../../lib/text';
import { describeRun, outcomeLine } from '../cli/report';
import { type BrowserOptions, connect, declineQuestion } from '../connect';
import { hasDisplay } from '../launcher/launch';
import type { Connection } from '../link/connection';
import type { BrowserArguments, TaskArguments, ToolCall, ToolResult } from './arguments';
import { confine } from './output-file';
import { checkPageName, type Page, pageLine, Pages } from './pages';
import { firstData, promisedData, resultOf, throwIfFailed } from './results';
import { type PageAction, STEPS, type ToolStep } from './steps';

export const DEFAULT_IDLE_MINUTES = 30;
export const MAX_IDLE_MINUTES = 10_000;
const ACTION_LIMIT_MS = 30_000;
/** For a task, and wherever a person may have a question to answer. */
const PATIENT_LIMIT_MS = 600_000;

export interface SessionOptions extends Omit<BrowserOptions, 'ask'> {
  /** The agent's name, as the panel shows it. */
  name(): string;
  idleMinutes: number;
}

interface Work {
  prompt: string;
  steps?: ToolStep[];
  page?: Page;
  /** For a page that the work opens. */
  newName?: string;
  limitMs: number;
}

/** One agent's use of a browser: connected at the first call, and let go when idle. Its calls take turns. */
export class BrowserSession {
  private readonly id = randomUUID();
  private readonly pages = new Pages();
  private readonly inTurn = createQueue();
  private connection?: Connection;
  private idleTimer?: NodeJS.Timeout;

  constructor(private readonly options: SessionOptions) {}

  act(input: BrowserArguments, call: ToolCall): Promise<ToolResult> {
    return this.serve(call, async () => {
      const { action } = input;
      if (action === 'start') return { text: await this.start(input.headed) };
      if (action === 'stop') return { text: await this.stop() };
      if (action !== 'pages') return this.onPage(action, input, call);
      await this.refresh();
      return { text: this.pages.describe() || 'No page is open.' };
    });
  }

  task({ prompt, routine, values, page_id: pageId }: TaskArguments, call: ToolCall): Promise<ToolResult> {
    return this.serve(call, async () => {
      const request = prompt || routine;
      if (!request || (prompt && routine)) throw new UserError('Give either "prompt" or "routine".', 'usage');
      const steps: ToolStep[] | undefined = routine
        ? [{ action: 'runRoutine', input: { name: routine, values } }]
        : undefined;
      await this.refresh();
      const page = pageId ? this.pages.get(pageId) : this.pages.current;
      const report = await this.run({ prompt: request, steps, page, limitMs: PATIENT_LIMIT_MS }, call);
      throwIfFailed(report, true);
      return {
        text: [describeRun(report.run), outcomeLine(report.run), this.pages.current && pageLine(this.pages.current)]
          .filter(Boolean)
          .join('\n'),
      };
    });
  }

  async stop(): Promise<string> {
    const { connection } = this;
    clearTimeout(this.idleTimer);
    if (!connection) return 'The browser is not running.';
    this.connection = undefined;
    await connection.leave();
    return connection.mode === 'attached' ? "Left the user's browser; its tabs stay open." : 'Stopped the browser.';
  }

  private serve(call: ToolCall, work: () => Promise<ToolResult>): Promise<ToolResult> {
    return this.inTurn(async () => {
      call.signal.throwIfAborted();
      clearTimeout(this.idleTimer);
      try {
        return await work();
      } finally {
        const stopInTurn = (): void => void this.inTurn(() => this.stop());
        this.idleTimer = setTimeout(stopInTurn, this.options.idleMinutes * 60_000).unref();
      }
    });
  }

  private async connected(headless = this.options.headless): Promise<Connection> {
    if (this.connection) return this.connection;
    const connection = await connect({ ...this.options, headless, ask: declineQuestion });
    void connection.peer.closed.then(() => {
      if (this.connection === connection) this.connection = undefined;
      if (!this.connection && connection.mode !== 'attached') this.pages.update([]);
    });
    return (this.connection = connection);
  }

  private get client(): { id: string; name: string } {
    return { id: this.id, name: truncate(this.options.name(), 100) };
  }

  private async refresh(): Promise<void> {
    const { peer } = await this.connected();
    this.pages.update(await peer.call(listVisibleTabs, { client: this.client }, AbortSignal.timeout(ACTION_LIMIT_MS)));
  }

  private async start(headed: boolean | undefined): Promise<string> {
    const headless = headed === undefined ? this.options.headless : !headed;
    const wanted = headless || !hasDisplay() ? 'headless' : 'headed';
    if (headed !== undefined && !this.options.attach && this.connection?.mode !== wanted) await this.stop();
    const { mode } = await this.connected(headless);
    await this.refresh();
    if (mode === 'attached')
      return `Attached to the user's browser.\n${this.pages.describe() || 'No tab is shared yet.'}`;
    const reason = hasDisplay() ? 'it was started that way before' : 'there is no display';
    return `The browser is running, ${mode}${(mode === 'headless') === headless ? '' : `: ${reason}`}.`;
  }

  private async onPage(action: PageAction, input: BrowserArguments, call: ToolCall): Promise<ToolResult> {
    const file = input.path ? confine(input.path, call.folder) : undefined;
    const page = await this.pageFor(action, input);
    const steps = STEPS[action](input, page ?? {});
    const waitMs = Math.min(Math.max(input.wait ?? 0, 0), PATIENT_LIMIT_MS);
    if (!page && action === 'wait') {
      await delay(waitMs, call.signal);
      return { text: `Waited ${waitMs} ms.` };
    }
    const before = page && pageLine(page);
    const limitMs = this.options.attach ? PATIENT_LIMIT_MS : ACTION_LIMIT_MS + waitMs;
    const prompt = `${this.client.name}: ${action}`;
    const report = await this.run({ prompt, steps, page, newName: page ? undefined : input.page_id, limitMs }, call);
    throwIfFailed(report);

    const { current } = this.pages;
    const after = current && pageLine(current);
    const loadError = firstData<{ loadError?: string }>(report)?.loadError;
    if (loadError) throw new UserError([loadError, after].filter(Boolean).join('\n'), 'load-failed');
    const result = await resultOf(action, report, file);
    if (page && action === 'snapshot') {
      page.documentId = promisedData<Snapshot>(report).pageId;
      return { text: `${pageLine(page)}\n${result.text}` };
    }
    const showsPage = action !== 'evaluate' && (after !== before || !result.text);
    return { ...result, text: [result.text, showsPage && after].filter(Boolean).join('\n') };
  }

  /** Undefined where the action opens a page, or needs none. */
  private async pageFor(
    action: PageAction,
    { page_id: id, wait, text, ref, selector }: BrowserArguments,
  ): Promise<Page | undefined> {
    // The user may have shared or taken back a tab since the last call.
    if (this.options.attach) await this.refresh();
    if (action === 'open') {
      checkPageName(id ?? '');
      return id ? this.pages.find(id) : undefined;
    }
    const isPause = action === 'wait' && wait !== undefined && !text && !ref && !selector;
    return !id && (action === 'navigate' || isPause) ? this.pages.current : this.pages.get(id);
  }

  private async run({ prompt, steps, page, newName, limitMs }: Work, { signal }: ToolCall): Promise<RunReport> {
    const { peer } = await this.connected();
    const patience = AbortSignal.timeout(Math.ceil(limitMs));
    const request = { client: this.client, prompt, steps, tabId: page?.tabId, approved: true };
    try {
      const report = await peer.call(runInBrowser, request, AbortSignal.any([signal, patience]));
      this.pages.update(report.tabs, report.run.workingTabId, newName);
      return report;
    } catch (error) {
      if (patience.aborted)
        throw new UserError(
          `It timed out after ${limitMs / 1000} s and was stopped. Take a snapshot to see how far it got.`,
          'timeout',
        );
      if (error instanceof UserError && error.code === 'tab-closed') await this.refresh();
      throw error;
    }
  }
}

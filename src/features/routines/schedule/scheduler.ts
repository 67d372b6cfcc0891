import { step } from '../../../core/actions/step';
import type { ActionName } from '../../../core/actions/action';
import { createQueue } from '../../../lib/async';
import { messageOf, UserError } from '../../../core/app/errors';
import type { App } from '../../../core/app/feature';
import type { Asker } from '../../../core/runs/question';
import type { Arguments, Routine } from '../../../core/routines/routine';
import type { Run } from '../../../core/runs/run';
import { chatOfSchedule, type Schedule, type Schedules } from '../../../core/routines/schedule';
import { holdsSecretToken, maskSecrets } from '../../../lib/secrets';
import { catalogue } from '../../../lib/text';
import { resolveValues } from '../parameters';
import { closeOwnTabs, isFromEarlierSession, unattendedRequest } from '../unattended';
import { nextTime, parseWhen } from './when';

const text = catalogue('routineSchedules', {
  unclear:
    'Deckhand cannot tell when to run it. Try “every weekday at 9”, “Mondays at 5:30pm”, “every month on the 1st” or “every 2 hours”.',
  tooMany: 'There can be at most {limit} schedules. Remove one first.',
  noSecrets: 'A schedule cannot keep a password or a card number. Leave that value out.',
  needsYou: 'This run needs you: {question} Retry to go on from this step.',
  failedTitle: '“{name}” failed',
  unconfirmedTitle: '“{name}” is unconfirmed',
  checkIt: 'Check that it worked.',
  needsYouTitle: '“{name}” needs you',
});

const MAX_SCHEDULES = 100;

interface Dependencies {
  app: App;
  store: {
    all(): Promise<Schedule[]>;
    add(schedule: Schedule): Promise<void>;
    update(id: string, change: Partial<Schedule>): Promise<void>;
    remove(id: string): Promise<void>;
  };
  /** Undefined clears the alarm. */
  wakeAt(time: number | undefined): Promise<void>;
  notify(chatId: string, title: string, message: string): Promise<void>;
  /** The chat's latest turn, if it is from this session of the browser, so that its tab ids still hold. */
  lastTurn(chatId: string): Promise<Run | undefined>;
}

const nobodyIsThere: Asker = ({ text: question }) =>
  Promise.reject(new UserError(text.needsYou({ question }), 'needs-user'));

const READS_PAGES = new Set<ActionName>(['getPageContent', 'extractData', 'checkWatch']);

/** Opening tabs is the whole point of some routines; those that work in a page opened them only to do so. */
const worksInPages = ({ steps }: Run): boolean =>
  steps.some((step) => step.onPage ?? step.elements ?? READS_PAGES.has(step.action));

export class Scheduler implements Schedules {
  private readonly oneCheckAtATime = createQueue();
  private readonly running = new Set<string>();

  constructor(private readonly dependencies: Dependencies) {}

  async add(
    routine: Routine,
    when: string,
    values: Arguments,
    watching: Pick<Schedule, 'watch' | 'seen'> = {},
  ): Promise<Schedule> {
    const { store } = this.dependencies;
    const recurrence = parseWhen(when);
    if (!recurrence) throw new UserError(text.unclear(), 'bad-schedule');
    if (Object.values(values).some((value) => holdsSecretToken(maskSecrets(value))))
      throw new UserError(text.noSecrets(), 'bad-schedule');
    if ((await store.all()).length >= MAX_SCHEDULES)
      throw new UserError(text.tooMany({ limit: MAX_SCHEDULES }), 'too-long');
    resolveValues(routine, values);
    const now = Date.now();
    const schedule = {
      id: crypto.randomUUID(),
      routineId: routine.id,
      when: when.trim(),
      recurrence,
      values,
      settledUntil: now,
      nextAt: nextTime(recurrence, now),
      ...watching,
    };
    await store.add(schedule);
    await this.check();
    // A row is new only against an earlier look. A routine that does more than open its page keeps to its times.
    const onlyOpens = routine.steps.every(({ action }) => action === 'usePage');
    if (watching.watch && !watching.seen && onlyOpens) void this.run(schedule);
    return schedule;
  }

  async remove(scheduleId: string): Promise<void> {
    await this.dependencies.store.remove(scheduleId);
    await this.check();
  }

  /** Starts what is due and sets the alarm. However many times a schedule missed, it runs once. */
  check(): Promise<void> {
    const { store, wakeAt } = this.dependencies;
    return this.oneCheckAtATime(async () => {
      const now = Date.now();
      const coming: number[] = [];
      for (const schedule of (await store.all()).filter(({ paused }) => !paused)) {
        const dueAt = nextTime(schedule.recurrence, Math.min(schedule.settledUntil, now));
        const isDue = dueAt <= now;
        const nextAt = isDue ? nextTime(schedule.recurrence, now) : dueAt;
        // Stored before the run starts, so that a crash cannot make it run twice.
        if (isDue || nextAt !== schedule.nextAt)
          await store.update(schedule.id, { nextAt, settledUntil: isDue ? now : Math.min(schedule.settledUntil, now) });
        if (isDue) void this.run(schedule);
        coming.push(nextAt);
      }
      await wakeAt(coming.length > 0 ? Math.min(...coming) : undefined);
    });
  }

  /** A run that needs the user keeps its tabs, so that Retry can go on in them. */
  async runEnded(run: Run): Promise<void> {
    const { app, notify } = this.dependencies;
    const code = run.failure?.code;
    const isWorthKeeping = code === 'needs-user' || (run.state === 'done' && !worksInPages(run));
    if (!isWorthKeeping && !isFromEarlierSession(run)) await closeOwnTabs(run, app.services.tabs);
    if (!run.answeredElsewhere || !run.chatId) return;
    if (run.outcome === 'unconfirmed')
      return notify(run.chatId, text.unconfirmedTitle({ name: run.prompt }), run.doubt ?? text.checkIt());
    if (!run.failure) return;
    const title = code === 'needs-user' ? text.needsYouTitle : text.failedTitle;
    await notify(run.chatId, title({ name: run.prompt }), run.failure.message);
  }

  private async run({ id, routineId, values, when, watch }: Schedule): Promise<void> {
    const { app, notify, lastTurn } = this.dependencies;
    const chatId = chatOfSchedule(id);
    if (this.running.has(id)) return;
    this.running.add(id);
    try {
      const unanswered = await lastTurn(chatId);
      if (unanswered?.failure?.code === 'needs-user') await closeOwnTabs(unanswered, app.services.tabs);
      const routine = await app.services.routines.find(routineId);
      const request = { ...unattendedRequest(routine, values), source: 'schedule' as const, chatId };
      if (watch) request.steps?.push(step('checkWatch', { scheduleId: id }));
      await (
        await app.runner.start(request, { ask: nobodyIsThere })
      ).ended;
    } catch (error) {
      await notify(chatId, text.failedTitle({ name: when }), messageOf(error));
    } finally {
      this.running.delete(id);
    }
  }
}

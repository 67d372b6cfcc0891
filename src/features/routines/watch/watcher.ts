import type { ActionContext, Outcome } from '../../../core/actions/action';
import { isWebAddress } from '../../../lib/address';
import { UserError } from '../../../core/app/errors';
import { MAX_ROUTINE_NAME_LENGTH, type Routine, routineSchema } from '../../../core/routines/routine';
import { chatOfSchedule, type Schedule, type Watch, type Watches } from '../../../core/routines/schedule';
import { step, type Step } from '../../../core/actions/step';
import { truncate } from '../../../lib/text';
import { firstDataset } from '../../knowledge/extraction/await-rows';
import { observe } from './observe';
import { text } from './text';
import { watchIn, watchRequestIn } from './words';

interface Dependencies {
  addRoutines(routines: Routine[]): Promise<Routine[]>;
  schedules: {
    get(id: string): Promise<Schedule | undefined>;
    update(id: string, change: Partial<Schedule>): Promise<void>;
  };
  notify(chatId: string, title: string, message: string): Promise<void>;
}

export function readWatch(words: string): Watch {
  const watch = watchIn(words);
  if (!watch) throw new UserError(text.unclear(), 'bad-schedule');
  return watch;
}

export function watchCommand(prompt: string): Step[] | undefined {
  const request = watchRequestIn(prompt);
  if (!request) return undefined;
  if (!request.watch) throw new UserError(text.unclear(), 'bad-schedule');
  return [step('watchPage', { until: request.watch.words, ...(request.when && { when: request.when }) })];
}

export class Watcher implements Watches {
  constructor(private readonly dependencies: Dependencies) {}

  async start(words: string, when: string, context: ActionContext): Promise<Outcome> {
    const { routines, schedules } = context.services;
    const watch = readWatch(words);
    const { id: tabId, url } = await context.tab();
    if (!isWebAddress(url)) throw new UserError(text.notOnTheWeb(), 'no-page');
    // What cannot be read now is refused now. A list's pages are left to the first run, out of the user's way.
    if (watch.test.on === 'rows') await firstDataset(tabId, watch.test.what, context);
    const now = watch.test.on === 'rows' ? undefined : await observe(watch, undefined, context);
    const name = truncate(text.name({ words: watch.words.replace(/["=]/g, '') }), MAX_ROUTINE_NAME_LENGTH);
    const steps = [step('usePage', { url })];
    const [routine] = await this.dependencies.addRoutines([routineSchema.parse({ name, steps })]);
    if (!routine) throw new Error('The routine was not stored.');
    await schedules.add(routine, when, {}, { watch, seen: now?.seen }).catch(async (error: unknown) => {
      await routines.remove(routine.id);
      throw error;
    });
    const summary = [
      text.watching({ when, words: watch.words, name: routine.name }),
      now?.words,
      now?.isNews && text.already(),
    ];
    return { summary: summary.filter(Boolean).join(' '), undo: routine.id };
  }

  async check(scheduleId: string, context: ActionContext): Promise<Outcome> {
    const { schedules, notify } = this.dependencies;
    const { watch, seen: before } = (await schedules.get(scheduleId)) ?? {};
    if (!watch) return { summary: '', evidence: text.unchanged() };
    const { seen, isNews, words } = await observe(watch, before, context);
    // In this order, a restart between the two tells twice and never not at all.
    if (isNews) await notify(chatOfSchedule(scheduleId), context.run.prompt, words);
    await schedules.update(scheduleId, { seen });
    return { summary: isNews ? text.notified() : '', evidence: words || text.unchanged() };
  }
}

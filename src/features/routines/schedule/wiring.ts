import {
  clearNotifications,
  notifyAboutChat,
  onNotificationClicked,
  onWake,
  sessionStart,
  wakeAt,
} from '../../../browser/alerts';
import { showPanel } from '../../../browser/panel';
import { handle } from '../../../core/endpoints/endpoint';
import { addSchedule, checkSchedules } from '../../../core/endpoints/routines';
import type { App, Supplier } from '../../../core/app/feature';
import { readWatch, watchCommand, Watcher } from '../watch/watcher';
import { Scheduler } from './scheduler';
import { addRoutines } from '../../../store/routines';
import { latestRuns } from '../../../store/runs';
import { scheduleStore } from '../../../store/schedules';

/** A notification's click comes with no window, and by the time one is found Chrome may refuse the side panel. */
async function showChat(chatId: string): Promise<void> {
  const last = await chrome.windows.getLastFocused({ windowTypes: ['normal'] }).catch(() => chrome.windows.create());
  const windowId = last?.id;
  if (windowId === undefined) throw new Error('Chrome gave no window to show the chat in.');
  await chrome.windows.update(windowId, { focused: true });
  if (await showPanel({ windowId, chatId })) return;
  await chrome.tabs.create({ windowId, url: (await chrome.sidePanel.getOptions({})).path });
}

export default function schedules(app: App): Supplier<'schedules' | 'watches'> {
  const scheduler = new Scheduler({
    app,
    store: scheduleStore,
    wakeAt,
    notify: notifyAboutChat,
    async lastTurn(chatId) {
      const [[turn], since] = await Promise.all([latestRuns(chatId, 1), sessionStart()]);
      return turn && turn.createdAt >= since ? turn : undefined;
    },
  });
  const watches = new Watcher({ addRoutines, schedules: scheduleStore, notify: notifyAboutChat });
  const check = (): void => void scheduler.check().catch(console.error);
  onWake(check);
  onNotificationClicked((chatId) => void showChat(chatId));
  check();
  return {
    services: { schedules: scheduler, watches },
    command: async (prompt) => watchCommand(prompt),
    handlers: [
      handle(checkSchedules, () => scheduler.check()),
      handle(addSchedule, async ({ routineId, when, values, notifyWhen }) => {
        const watching = notifyWhen?.trim() ? { watch: readWatch(notifyWhen) } : {};
        await scheduler.add(await app.services.routines.find(routineId), when, values, watching);
      }),
    ],
    runEnded: async (run) => (run.source === 'schedule' ? scheduler.runEnded(run) : undefined),
    erase: () => wakeAt(undefined).then(clearNotifications),
  };
}

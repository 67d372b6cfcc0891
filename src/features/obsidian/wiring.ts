import { handle } from '../../core/endpoints/endpoint';
import { testObsidian } from '../../core/endpoints/integrations';
import type { App, Supplier } from '../../core/app/feature';
import { Obsidian } from './obsidian';
import { noteStore } from '../../store/notes';

const ALARM = 'obsidian-outbox';
/** Lets the message that woke the worker be answered first. */
const START_DELAY_MS = 200;

export default function obsidianSync({ services }: App): Supplier<'notes'> {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const retryIn = (ms: number | undefined): void => {
    clearTimeout(timer);
    if (ms === undefined) return void chrome.alarms.clear(ALARM);
    timer = setTimeout(() => void obsidian.sync(), ms);
    // The timer dies with the worker; the alarm brings the worker back.
    void chrome.alarms.create(ALARM, { periodInMinutes: 1 });
  };
  const obsidian = new Obsidian({ services, store: noteStore, retryIn });

  timer = setTimeout(() => void obsidian.sync(), START_DELAY_MS);
  chrome.alarms.onAlarm.addListener(({ name }) => name === ALARM && void obsidian.sync());
  return {
    services: { notes: obsidian },
    handlers: [handle(testObsidian, () => obsidian.test())],
    runStarted: (context) => obsidian.turnStarted(context),
    runEnded: async ({ chatId }) => void (chatId && obsidian.sync()),
    erase: () => retryIn(undefined),
  };
}

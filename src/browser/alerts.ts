const SCHEDULE_ALARM = 'schedules';
const NOTICE_PREFIX = 'chat:';

export async function wakeAt(when: number | undefined): Promise<void> {
  await (when === undefined ? chrome.alarms.clear(SCHEDULE_ALARM) : chrome.alarms.create(SCHEDULE_ALARM, { when }));
}

/** Chrome drops alarms at an update and may at a restart, so those wake the worker too. */
export function onWake(listener: () => void): void {
  chrome.alarms.onAlarm.addListener(({ name }) => name === SCHEDULE_ALARM && listener());
  chrome.runtime.onInstalled.addListener(listener);
  chrome.runtime.onStartup.addListener(listener);
}

/** One notification for each chat: a newer one takes the older one's place. */
export async function notifyAboutChat(chatId: string, title: string, message: string): Promise<void> {
  const iconUrl = chrome.runtime.getURL('icons/128.png');
  await chrome.notifications.clear(NOTICE_PREFIX + chatId);
  await chrome.notifications.create(NOTICE_PREFIX + chatId, { type: 'basic', iconUrl, title, message });
}

export async function clearNotifications(): Promise<void> {
  for (const id of Object.keys(await chrome.notifications.getAll())) await chrome.notifications.clear(id);
}

export function onNotificationClicked(listener: (chatId: string) => void): void {
  chrome.notifications.onClicked.addListener((id) => {
    if (!id.startsWith(NOTICE_PREFIX)) return;
    listener(id.slice(NOTICE_PREFIX.length));
    void chrome.notifications.clear(id);
  });
}

/** When this session of the browser first asked: tab ids from before then mean nothing. */
export async function sessionStart(): Promise<number> {
  const { sessionStart: known } = await chrome.storage.session.get<{ sessionStart?: number }>('sessionStart');
  if (known) return known;
  const now = Date.now();
  await chrome.storage.session.set({ sessionStart: now });
  return now;
}

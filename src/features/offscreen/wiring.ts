import { closeOffscreenIfIdle, OFFSCREEN_IDLE_ALARM } from '../../browser/offscreen';
import type { Feature } from '../../core/app/feature';

export default function offscreen(): Feature {
  chrome.alarms.onAlarm.addListener(({ name }) => {
    if (name === OFFSCREEN_IDLE_ALARM) void closeOffscreenIfIdle();
  });
  return {};
}

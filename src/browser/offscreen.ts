import type { z } from 'zod';
import { createQueue } from '../lib/async';
import type { Endpoint } from '../core/endpoints/endpoint';
import { currentLanguage } from '../lib/text';
import { call } from './messaging';

const IDLE_MS = 5 * 60_000;
export const OFFSCREEN_IDLE_ALARM = 'offscreen-idle';

const inTurn = createQueue();
let callsUnderWay = 0;

async function open(): Promise<void> {
  if (await chrome.offscreen.hasDocument()) return;
  // A worker that is stopped during the first call would otherwise leave the page open for good.
  await closeLater();
  await chrome.offscreen.createDocument({
    url: `src/inference/offscreen.html#${currentLanguage()}`,
    reasons: ['WORKERS'],
    justification: 'Runs models on this device.',
  });
}

function closeLater(): Promise<unknown> {
  return chrome.alarms.create(OFFSCREEN_IDLE_ALARM, { when: Date.now() + IDLE_MS });
}

/** Calls the offscreen page, which is opened at first use and closed, freeing its models, once it has been idle. */
export async function callOffscreen<Input extends z.ZodType, Reply>(
  endpoint: Endpoint<Input, Reply>,
  input: z.input<Input>,
): Promise<Reply> {
  callsUnderWay++;
  try {
    await inTurn(open);
    return await call(endpoint, input);
  } finally {
    callsUnderWay--;
    void closeLater();
  }
}

export function closeOffscreenIfIdle(): Promise<void> {
  return inTurn(async () => {
    if (callsUnderWay === 0 && (await chrome.offscreen.hasDocument())) await chrome.offscreen.closeDocument();
  });
}

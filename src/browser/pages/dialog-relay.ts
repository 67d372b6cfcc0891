import { reportDialog } from '../../core/endpoints/pages';
import type { Frame } from './engine';
import { patiently } from './patience';

/** Should the worker die in mid-step, the page gets its own functions back after this long. */
const LIFETIME_MS = 60_000;
const ENDING_LIMIT_MS = 500;

/** In the page's world. An alert is only reported. A question is reported, and then asked as usual. */
function wrapDialogs(channel: string, lifetimeMs: number): void {
  const originals = { alert, confirm, prompt };
  const report = (type: string, message: unknown, isOpen: boolean): void => {
    const detail = JSON.stringify({ type, message: String(message ?? '').slice(0, 2000), isOpen });
    dispatchEvent(new CustomEvent(channel, { detail }));
  };
  const wrap =
    (type: 'confirm' | 'prompt') =>
    (...args: unknown[]): unknown => {
      report(type, args[0], true);
      try {
        return Reflect.apply(originals[type], window, args);
      } finally {
        report(type, args[0], false);
      }
    };
  Object.assign(window, {
    alert: (message: unknown) => report('alert', message, false),
    confirm: wrap('confirm'),
    prompt: wrap('prompt'),
  });
  const timer = setTimeout(() => dispatchEvent(new Event(`${channel}-end`)), lifetimeMs);
  const restore = (): void => {
    clearTimeout(timer);
    Object.assign(window, originals);
  };
  addEventListener(`${channel}-end`, restore, { once: true });
}

/** In the extension's world. */
function relay(channel: string, endpoint: string): void {
  const forward = (event: Event): void =>
    void chrome.runtime.sendMessage({ endpoint, input: JSON.parse((event as CustomEvent<string>).detail) as unknown });
  addEventListener(channel, forward);
  addEventListener(`${channel}-end`, () => removeEventListener(channel, forward), { once: true });
}

/** Without the debugger, this is how the text of a frame's dialogs is learnt. Returns a function that ends it. */
export async function relayDialogs({ tabId, frameId, signal }: Frame): Promise<() => Promise<unknown>> {
  const channel = crypto.randomUUID();
  const where = { target: { tabId, frameIds: [frameId] }, injectImmediately: true };
  const installing = Promise.all([
    chrome.scripting.executeScript({ ...where, func: relay, args: [channel, reportDialog.name] }),
    chrome.scripting.executeScript({ ...where, world: 'MAIN', func: wrapDialogs, args: [channel, LIFETIME_MS] }),
  ]);
  await patiently(installing, tabId, signal);
  return () => {
    const end = (name: string): void => void dispatchEvent(new Event(name));
    const ending = chrome.scripting.executeScript({ ...where, func: end, args: [`${channel}-end`] });
    return patiently(ending, tabId, AbortSignal.timeout(ENDING_LIMIT_MS));
  };
}

import type { Listening } from '../../core/pages/page-engine';
import type { Send } from './debugger';
import { type Frame, TOP } from './engine';
import { patiently } from './patience';

const PROBE_LIMIT_MS = 1500;

/**
 * Runs in the page's own world, the only one that can see its listeners. It leaves nothing behind. Without the
 * debugger's `getEventListeners` it finds those that are properties or that React, Vue, jQuery or D3 keep a note of.
 */
function probe(getEventListeners?: (element: Element) => object): Listening {
  const ELEMENTS_PROBED = 20_000;
  const CLICK = /^(?:on)?(?:click|dblclick|mousedown|mouseup|pointerdown)$/i;
  const namesIn = (note: unknown): string[] =>
    Array.isArray(note) ? note.map((entry: { type?: string } | null) => entry?.type ?? '') : Object.keys(note ?? {});
  const all = document.querySelectorAll<HTMLElement>('*');
  const positions: number[] = [];
  for (let position = 0; position < Math.min(all.length, ELEMENTS_PROBED); position++) {
    const element = all.item(position);
    const notes = Object.entries(element).flatMap(([key, note]: [string, { events?: object } | undefined]) => {
      if (key.startsWith('jQuery')) return [note?.events];
      return /^(?:__reactProps|__on$|_vei$)/.test(key) ? [note] : [];
    });
    const names = [...notes, getEventListeners?.(element)].flatMap(namesIn);
    if (element.onclick || element.onmousedown || names.some((name) => CLICK.test(name))) positions.push(position);
  }
  return { total: all.length, positions };
}

async function ask({ tabId, frameId, signal }: Frame, send?: Send): Promise<Listening | undefined> {
  if (send && frameId === TOP) {
    const expression = `(${probe.toString()})(getEventListeners)`;
    const params = { expression, includeCommandLineAPI: true, returnByValue: true, silent: true };
    return (await send<{ result: { value?: Listening } }>('Runtime.evaluate', params, PROBE_LIMIT_MS)).result.value;
  }
  const target = { tabId, frameIds: [frameId] };
  const probing = chrome.scripting.executeScript({ target, world: 'MAIN', injectImmediately: true, func: probe });
  return (await patiently(probing, tabId, signal, PROBE_LIMIT_MS))[0]?.result;
}

/** The page can make the probe fail or lie, which only changes which of its own elements are listed. */
export async function findListeners(frame: Frame, send?: Send): Promise<Listening | undefined> {
  const found = await ask(frame, send).catch(() => undefined);
  return Array.isArray(found?.positions) ? found : undefined;
}

import { isOnSite } from '../../lib/address';
import type { PageElement } from '../../core/pages/element';
import type { Query } from '../../core/pages/page-engine';
import type { Pages } from '../../core/pages/pages';
import type { Settings } from '../../core/settings';
import { openers } from './activity';
import { TabControl } from './control';
import { callEngine, type Frame, frameOf } from './engine';
import { setFrameFilter } from './frames';
import { travelFromOutside } from './history';
import { holdOn, takeHold, withHold } from './holds';
import { findListeners } from './listeners';
import { askVisibleFrames, listTab } from './listing';
import { watchLoads } from './loads';
import { ready } from './ready';
import { capture, captureVisible } from './screenshot';
import { thaw } from './thaw';

const find = async (tabId: number, query: Query, signal: AbortSignal): Promise<PageElement[]> =>
  (await listTab(tabId, query, signal)).elements;

export function createPages(readSettings: () => Promise<Settings>): Pages {
  setFrameFilter(async () => {
    const { blockedSites } = await readSettings();
    return (url) => blockedSites.some((site) => isOnSite(url, site));
  });

  const mayAttach = async (): Promise<boolean> => (await readSettings()).trustedInput;

  const pages: Pages = {
    ready: (tabId, signal) => ready(tabId, signal, () => thaw(tabId, signal, mayAttach)),
    travelFromOutside,
    watchLoads,
    openerOf: (tabId) => openers.get(tabId),

    async index(tabId, signal, { skipsListeners } = {}) {
      const hold = skipsListeners ? undefined : holdOn(tabId);
      const extras = hold
        ? { listeners: (frame: Frame) => findListeners(frame, hold.sender(signal)) }
        : { thaw: () => thaw(tabId, signal, mayAttach) };
      const { frames, ...index } = await listTab(tabId, { kind: 'controls' }, signal, extras);
      return index;
    },

    select: (tabId, selector, signal) => find(tabId, { kind: 'selector', selector }, signal),
    findText: (tabId, text, signal) => find(tabId, { kind: 'text', text }, signal),
    byRef: async (tabId, ref, signal) => (await find(tabId, { kind: 'refs', refs: [ref] }, signal))[0],
    describe: (tabId, refs, signal) => find(tabId, { kind: 'refs', refs }, signal),
    scene: (tabId, element, signal) => callEngine(frameOf(element, tabId, signal), 'scene', element.ref),
    outline: async (tabId, signal, brief = false) =>
      (await askVisibleFrames(tabId, 'outline', signal, brief)).map((frame) => frame || []),
    byKey: async (tabId, key, signal) => (await find(tabId, { kind: 'key', key }, signal))[0],
    focused: async (tabId, signal) => (await find(tabId, { kind: 'focus' }, signal))[0],
    text: async (tabId, signal) => (await askVisibleFrames(tabId, 'text', signal)).filter(Boolean).join('\n'),
    fingerprint: async (tabId, signal) => (await askVisibleFrames(tabId, 'fingerprint', signal)).join(),

    async screenshot(tabId, { ref, fullPage }, signal) {
      await pages.ready(tabId, signal);
      const shot = { tabId, fullPage, signal, element: ref ? await pages.byRef(tabId, ref, signal) : undefined };
      return withHold(tabId, async (hold) => {
        if (await mayAttach()) await hold.attach(signal);
        const send = hold.sender(signal);
        return send ? capture(shot, send) : captureVisible(shot);
      });
    },

    async control(tabId, { run, settings, signal, step }, dialogs) {
      signal.throwIfAborted();
      const hold = takeHold(tabId, run.id);
      if (dialogs) hold.dialogs.handlers = dialogs;
      await pages.ready(tabId, signal);
      if (settings.trustedInput) await hold.attach(signal);
      return new TabControl(hold, signal, settings.trustedInput, step?.tag !== undefined);
    },
  };
  return pages;
}

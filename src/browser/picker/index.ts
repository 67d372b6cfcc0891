import { z } from 'zod';
import { abortable } from '../../lib/async';
import type { PickerPort, PickerScript, PickerSetup } from '../../core/integrations/picker';
import pickerFile from '../../page/picker/main?iife';
import { callScript, type PageScript } from '../page-script';
import { componentsAt } from './components';
import { thumbnail } from './thumbnail';

/** A frame that is busy, or has a dialog open, never answers. */
const FRAME_LIMIT_MS = 3000;
const PAGE_LIMIT_MS = 15_000;

const PICKER: PageScript<PickerScript> = { file: pickerFile, global: 'deckhandPicker' };

const componentsSchema = z.object({ framework: z.string().max(20), names: z.array(z.string().max(100)).max(50) });

const briefly = <Result>(work: Promise<Result>): Promise<Result | undefined> =>
  abortable(work, AbortSignal.timeout(FRAME_LIMIT_MS)).catch(() => undefined);

const startIn = (target: chrome.scripting.InjectionTarget, setup: PickerSetup): Promise<unknown> =>
  callScript(PICKER, target, { inject: true }, 'start', setup);

export const picker: PickerPort = {
  async start(tabId, setup) {
    await abortable(startIn({ tabId }, setup), AbortSignal.timeout(PAGE_LIMIT_MS));
    const frames = (await chrome.webNavigation.getAllFrames({ tabId }))?.filter(({ frameId }) => frameId !== 0) ?? [];
    await Promise.all(frames.map(({ frameId }) => briefly(startIn({ tabId, frameIds: [frameId] }, setup))));
  },

  async stop(tabId) {
    await briefly(callScript(PICKER, { tabId, allFrames: true }, { inject: false }, 'stop'));
  },

  async components({ tabId, documentId }, path) {
    if (tabId === undefined || !documentId) return undefined;
    const target = { tabId, documentIds: [documentId] };
    const answers = await briefly(
      chrome.scripting.executeScript({
        target,
        world: 'MAIN',
        func: componentsAt,
        args: [path],
        injectImmediately: true,
      }),
    );
    // It ran among the page's own scripts, which can make it say anything.
    return componentsSchema.safeParse(answers?.[0]?.result).data;
  },

  thumbnail: (tab, area) => briefly(thumbnail(tab, area)),
};

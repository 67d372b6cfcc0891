import { hostOf } from '../../lib/address';
import { fromBase64 } from '../../lib/base64';
import { UserError } from '../../core/app/errors';
import { isReadable } from '../../core/knowledge/reader';
import type { Services } from '../../core/app/services';
import type { Tab } from '../../core/tabs/tabs';
import { text } from './text';

/** "This page", if Deckhand may read it. */
export async function readablePage({ tabs, settings }: Services, windowId?: number): Promise<Tab | undefined> {
  const [tab, { blockedSites }] = await Promise.all([tabs.current(windowId), settings.read()]);
  return tab && isReadable(tab.url, blockedSites) ? tab : undefined;
}

function toBlob(dataUrl: string): Blob {
  const [, type, base64] = /^data:([^;]+);base64,(.*)$/s.exec(dataUrl) ?? [];
  if (base64 === undefined) throw new Error('The screenshot is not a base64 data address.');
  return new Blob([fromBase64(base64)], { type });
}

/** Stores a picture of "this page", and says whether the model that would be asked can see it. */
export async function capturePage(
  services: Services,
  windowId: number | undefined,
  signal: AbortSignal,
): Promise<{ fileId: string; model: 'sees' | 'text-only' | 'none' }> {
  const tab = await readablePage(services, windowId);
  if (!tab) throw new UserError(text.cannotCapture(), 'restricted');
  const blob = toBlob(await services.pages.screenshot(tab.id, {}, signal));
  const name = `${hostOf(tab.url) || 'page'}.${blob.type.split('/')[1]}`;
  const fileId = await services.files.add(name, blob, tab.url);
  // Asking for the capacity puts no question and makes no call.
  const caller = { signal, ask: () => Promise.resolve('deny'), status() {}, record() {} };
  const model = services.models.for(caller);
  if (await model.capacity({ vision: true })) return { fileId, model: 'sees' };
  return { fileId, model: (await model.capacity()) ? 'text-only' : 'none' };
}

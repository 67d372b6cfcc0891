import type { PageElement } from '../../core/pages/element';
import { UserError } from '../../core/app/errors';
import type { Box } from '../../core/pages/page-engine';
import type { Send } from './debugger';
import { callEngine, frameOf, TOP } from './engine';
import { toTopFrame } from './frames';
import { shifted } from './input';
import { text } from './text';

/** The largest side that every graphics card can draw. */
const MAX_SIDE = 16_384;
const CAPTURE_LIMIT_MS = 30_000;

export interface Shot {
  tabId: number;
  element?: PageElement;
  fullPage?: boolean;
  signal: AbortSignal;
}

/** The part of the page to picture, in the page's own coordinates, or undefined for the viewport. */
async function areaOf({ tabId, element, fullPage, signal }: Shot): Promise<(Box & { overflows: boolean }) | undefined> {
  const top = { tabId, frameId: TOP, signal };
  if (!element) {
    if (!fullPage) return undefined;
    const { pageWidth, pageHeight } = await callEngine(top, 'viewport');
    return { x: 0, y: 0, width: pageWidth, height: pageHeight, overflows: true };
  }
  const frame = frameOf(element, tabId, signal);
  const box = await callEngine(frame, 'reveal', element.ref);
  const corner = await toTopFrame(frame, box, async (parent, place, point) =>
    shifted(point, await callEngine(parent, 'frameOrigin', place)),
  );
  const viewport = await callEngine(top, 'viewport');
  return {
    ...box,
    ...shifted(corner, viewport),
    overflows: box.height > viewport.height || box.width > viewport.width,
  };
}

export async function capture(shot: Shot, send: Send): Promise<string> {
  const [area, zoom] = await Promise.all([areaOf(shot), chrome.tabs.getZoom(shot.tabId)]);
  const clip = area && {
    x: area.x * zoom,
    y: area.y * zoom,
    width: Math.min(area.width * zoom, MAX_SIDE),
    height: Math.min(area.height * zoom, MAX_SIDE),
    scale: 1,
  };
  const params = { clip, captureBeyondViewport: area?.overflows };
  const { data } = await send<{ data: string }>('Page.captureScreenshot', params, CAPTURE_LIMIT_MS);
  return `data:image/png;base64,${data}`;
}

/** Without the debugger, Chrome pictures only the viewport of a window's front tab. */
export async function captureVisible({ tabId, element, fullPage }: Shot): Promise<string> {
  const { active, windowId } = await chrome.tabs.get(tabId);
  if (element || fullPage) throw new UserError(text.needsDebugger(), 'no-debugger');
  if (!active) throw new UserError(text.noScreenshot(), 'no-debugger');
  return chrome.tabs.captureVisibleTab(windowId, { format: 'png' });
}

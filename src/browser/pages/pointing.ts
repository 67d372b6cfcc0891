import { hasCode } from '../../core/app/errors';
import { delay } from '../../lib/async';
import type { PageElement } from '../../core/pages/element';
import type { Purpose } from '../../core/pages/page-engine';
import type { Spot } from '../../core/pages/pages';
import { callEngine, frameOf, TOP } from './engine';
import { toTopFrame } from './frames';
import type { Input } from './input';

/** Long enough for a closing dialog to fade or a form to enable its button. */
const RETRY_LIMIT_MS = 1500;
const RETRY_MS = 40;

export interface Pointer {
  tabId: number;
  signal: AbortSignal;
  input: Input;
  isTrusted: boolean;
}

export async function aimAt(
  { tabId, signal }: Pointer,
  element: PageElement,
  attempt: number,
  purpose: Purpose,
): Promise<Spot & { moving: boolean }> {
  const frame = frameOf(element, tabId, signal);
  const { moving, ...inFrame } = await callEngine(frame, 'aim', element.ref, attempt, purpose);
  const inTab = await toTopFrame(frame, inFrame, (parent, place, point) =>
    callEngine(parent, 'throughFrame', place, point),
  );
  return { element, inFrame, inTab, moving };
}

/** After a scroll the browser goes on sending the mouse to the wrong frame until it has drawn again. */
async function pointerArrived({ tabId, signal, isTrusted }: Pointer, element: PageElement): Promise<boolean> {
  return !isTrusted || element.frameId === TOP || callEngine(frameOf(element, tabId, signal), 'hasPointer');
}

/** Moves the pointer over an element, and looks again: the move itself may shift or cover it. */
export async function pointAt(pointer: Pointer, element: PageElement, purpose: Purpose): Promise<Spot> {
  const deadline = Date.now() + RETRY_LIMIT_MS;
  let alignment = 0;
  for (;;) {
    const isLastTry = Date.now() > deadline;
    try {
      const spot = await aimAt(pointer, element, alignment, purpose);
      await pointer.input.move(spot);
      const again = await aimAt(pointer, element, 0, purpose);
      const isStill = !again.moving && Math.hypot(again.inTab.x - spot.inTab.x, again.inTab.y - spot.inTab.y) < 1;
      if (isLastTry || (isStill && (await pointerArrived(pointer, element)))) return again;
    } catch (error) {
      if (!hasCode(error, 'covered', 'hidden', 'disabled') || (isLastTry && alignment > 3)) throw error;
      alignment++;
    }
    await delay(RETRY_MS, pointer.signal);
  }
}

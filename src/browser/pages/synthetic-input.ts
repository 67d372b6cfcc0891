import { delay } from '../../lib/async';
import type { PageElement } from '../../core/pages/element';
import { callEngine, type Frame, frameOf, TOP } from './engine';
import { DRAG_DWELL_MS, DRAG_THRESHOLD, type Input, pathBetween, shifted } from './input';

/** Events made by the engine. A page can tell them from the user's, and CSS `:hover` does not follow them. */
export function syntheticInput(tabId: number, signal: AbortSignal): Input {
  const frame = (element?: PageElement): Frame =>
    element ? frameOf(element, tabId, signal) : { tabId, frameId: TOP, signal };

  return {
    move: ({ element, inFrame }) => callEngine(frame(element), 'syntheticMove', inFrame),
    click: ({ element, inFrame }, button, count) =>
      callEngine(frame(element), 'syntheticClick', inFrame, button, count),

    async drag({ element, inFrame }, destination) {
      const source = frame(element);
      let at = shifted(inFrame, { x: DRAG_THRESHOLD, y: 0 });
      await callEngine(source, 'syntheticGrab', inFrame);
      try {
        await callEngine(source, 'syntheticCarry', at);
        await delay(DRAG_DWELL_MS, signal);
        const to = await destination();
        for (at of pathBetween(at, to.inFrame)) await callEngine(frame(to.element), 'syntheticCarry', at);
        await delay(DRAG_DWELL_MS, signal);
        await callEngine(frame(to.element), 'syntheticCarry', at);
      } finally {
        await callEngine(source, 'syntheticDrop', at);
      }
    },

    press: (stroke, focused) => callEngine(frame(focused), 'syntheticKey', stroke),
    insertText: (text, focused) => callEngine(frame(focused), 'syntheticText', text),
  };
}

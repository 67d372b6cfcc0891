import { delay } from '../lib/async';
import type { Witness } from '../core/routines/loop';

const ANSWER_MS = 3000;
const ATTEMPTS = 4;

/** In the extension's own world of a page, which the page's scripts cannot see. */
interface Watched {
  deckhandWitness?: { stepId: string; events: string[] };
}

function watch(stepId: string): void {
  const world = globalThis as Watched;
  if (!world.deckhandWitness) {
    for (const type of ['pointerdown', 'mousedown', 'click', 'keydown', 'input', 'submit']) {
      const note = (): void => {
        const events = world.deckhandWitness?.events;
        if (events && !events.includes(type)) events.push(type);
      };
      addEventListener(type, note, { capture: true, passive: true });
    }
  }
  world.deckhandWitness = { stepId, events: [] };
}

function tell(stepId: string): string[] | 'gone' {
  const { deckhandWitness } = globalThis as Watched;
  return deckhandWitness?.stepId === stepId ? deckhandWitness.events : 'gone';
}

export const witness: Witness = {
  async post(tabId, frameId, stepId) {
    const target = { tabId, frameIds: [frameId] };
    await chrome.scripting.executeScript({ target, func: watch, args: [stepId], injectImmediately: true });
  },

  async hear(tabId, frameId, stepId) {
    const target = { tabId, frameIds: [frameId] };
    // A page that is just being replaced fails the call, and one with an open dialog runs no script.
    for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
      const asking = chrome.scripting.executeScript({ target, func: tell, args: [stepId], injectImmediately: true });
      const answers = await Promise.race([asking.catch(() => delay(ANSWER_MS / 10)), delay(ANSWER_MS)]);
      if (answers?.[0]?.result) return answers[0].result;
    }
    return undefined;
  },
};

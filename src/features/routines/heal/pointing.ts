import { abortable } from '../../../lib/async';
import type { ElementSignature } from '../../../core/pages/element';
import type { RecorderMode } from '../../../core/routines/recording';

const WAIT_LIMIT_MS = 120_000;

/** Lets the user pick an element by clicking it. A page's answer counts only while its tab is being asked. */
export class Pointing {
  private readonly waiting = new Map<number, (element?: ElementSignature) => void>();

  constructor(private readonly setMode: (tabId: number, mode: RecorderMode) => Promise<boolean>) {}

  async ask(tabId: number, signal: AbortSignal): Promise<ElementSignature | undefined> {
    const { promise, resolve } = Promise.withResolvers<ElementSignature | undefined>();
    const timer = setTimeout(resolve, WAIT_LIMIT_MS);
    this.waiting.set(tabId, resolve);
    try {
      return (await this.setMode(tabId, 'point')) ? await abortable(promise, signal) : undefined;
    } finally {
      clearTimeout(timer);
      this.waiting.delete(tabId);
      await this.setMode(tabId, 'off');
    }
  }

  answer(tabId: number | undefined, element?: ElementSignature): void {
    if (tabId !== undefined) this.waiting.get(tabId)?.(element);
  }
}

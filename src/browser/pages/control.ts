import type { PageElement } from '../../core/pages/element';
import { UserError } from '../../core/app/errors';
import type { KeyStroke } from '../../lib/keys';
import type {
  AfterRef,
  Direction,
  ElementMethod,
  MouseButton,
  PageEngine,
  Point,
  Purpose,
  Scrolled,
} from '../../core/pages/page-engine';
import type { Change, ObserveOptions, PageControl, PageDialog, Spot } from '../../core/pages/pages';
import { relayDialogs } from './dialog-relay';
import { callEngine, type Frame, frameOf, TOP } from './engine';
import { evaluate } from './evaluate';
import { travel } from './history';
import type { Hold } from './holds';
import { shifted } from './input';
import { listTab } from './listing';
import { toSiteMessage } from './news';
import { aimAt, pointAt, type Pointer } from './pointing';
import { AFTER_ACT, Observation } from './settle';
import { syntheticInput } from './synthetic-input';
import { text } from './text';
import { trustedInput } from './trusted-input';
import { catchChooser, sendFile } from './upload';

const READ_BACK = { ...AFTER_ACT, quietMs: 20, effectMs: 0 };
const NETWORK_QUIET_MS = 500;

/** A run's hands on one tab. */
export class TabControl implements PageControl {
  private observation?: Observation;

  constructor(
    private readonly hold: Hold,
    private readonly signal: AbortSignal,
    private readonly wantsTrusted: boolean,
    private readonly isReplay = false,
  ) {}

  get tabId(): number {
    return this.hold.tabId;
  }

  get input(): PageControl['input'] {
    return this.hold.isAttached ? 'trusted' : this.wantsTrusted ? 'fallback' : 'synthetic';
  }

  get actedAt(): number {
    return this.hold.actedAt;
  }

  get dialogs(): readonly PageDialog[] {
    return this.hold.dialogs.seen;
  }

  async observe(act: () => Promise<unknown>, { element, readsBack, isKey }: ObserveOptions = {}): Promise<Change> {
    const { tabId, signal, hold } = this;
    const frameId = element?.frameId ?? TOP;
    const patience = { ...(readsBack ? READ_BACK : AFTER_ACT), isReplay: this.isReplay };
    const observation = (this.observation = new Observation(tabId, frameId, signal, patience));
    const dialogsBefore = this.dialogs.length;
    let endRelay: (() => Promise<unknown>) | undefined;
    try {
      await observation.begin(isKey);
      if (!hold.isAttached) endRelay = await relayDialogs({ tabId, frameId, signal });
      await act().catch(async (error: unknown) => {
        // An act that closes its own tab is never acknowledged.
        if (await chrome.tabs.get(tabId).catch(() => undefined)) throw error;
      });
      const change = await observation.settled(() => this.dialogs.length > dialogsBefore);
      hold.dialogs.throwIfRefused();
      const { messages = [], ...answer } = await observation.answer(change, hold.confirmation);
      hold.confirmation = answer.confirmation;
      const alerts = this.dialogs.slice(dialogsBefore).filter(({ type }) => type === 'alert');
      messages.push(...alerts.map(({ message }) => toSiteMessage({ text: message, isAnnounced: true })));
      return { ...change, ...answer, messages, seen: change.seen || Boolean(answer.sent?.length) };
    } finally {
      hold.actedAt = Date.now();
      await Promise.allSettled([observation.end(), endRelay?.()]);
    }
  }

  ask<Method extends ElementMethod>(
    element: PageElement,
    method: Method,
    ...args: AfterRef<Method>
  ): Promise<ReturnType<PageEngine[Method]>> {
    return callEngine(
      this.frameOf(element),
      method,
      ...([element.ref, ...args] as unknown as Parameters<PageEngine[Method]>),
    );
  }

  pointAt(element: PageElement, purpose: Purpose = 'press'): Promise<Spot> {
    return pointAt(this.pointer, element, purpose);
  }

  async reach(element: PageElement): Promise<void> {
    const [, spot] = await Promise.all([
      this.ask(element, 'checkWritable'),
      this.isReplay ? aimAt(this.pointer, element, 0, 'press').catch(() => undefined) : undefined,
    ]);
    if (!spot) await this.pointAt(element);
  }

  async click(spot: Spot, button: MouseButton = 'left', count = 1): Promise<void> {
    const url = await this.pointer.input.click(spot, button, count);
    if (!url) return;
    const { id: openerTabId, windowId, index, active } = await chrome.tabs.get(this.tabId);
    const opened = await chrome.tabs.create({
      url,
      openerTabId,
      windowId,
      index: index + 1,
      active: active && button === 'left',
    });
    if (opened.id !== undefined) this.observation?.noteOpened(opened.id);
  }

  drag(from: Spot, to: PageElement | Point): Promise<void> {
    const { pointer } = this;
    return pointer.input.drag(from, async () =>
      'ref' in to
        ? aimAt(pointer, to, 0, 'drop')
        : { element: from.element, inFrame: shifted(from.inFrame, to), inTab: shifted(from.inTab, to) },
    );
  }

  press(stroke: KeyStroke, focused?: PageElement): Promise<void> {
    return this.pointer.input.press(stroke, focused);
  }

  insertText(words: string, focused: PageElement): Promise<void> {
    return this.pointer.input.insertText(words, focused);
  }

  async scroll(direction: Direction, pixels?: number, within?: PageElement): Promise<Scrolled | undefined> {
    if (within) return callEngine(this.frameOf(within), 'scroll', within.ref, direction, pixels ?? null);
    const scrollIn = (frame: Frame): Promise<Scrolled | undefined> =>
      callEngine(frame, 'scroll', null, direction, pixels ?? null);
    let scrolled = await scrollIn({ tabId: this.tabId, frameId: TOP, signal: this.signal });
    if (scrolled) return scrolled;
    const { frames } = await listTab(this.tabId, { kind: 'frames' }, this.signal);
    for (const frame of frames.slice(1)) scrolled ??= await scrollIn(frame);
    return scrolled;
  }

  async attachFile(element: PageElement, name: string, blob: Blob): Promise<'input' | 'drop'> {
    const frame = this.frameOf(element);
    await sendFile(frame, blob);
    return callEngine(frame, 'attachFile', element.ref, name, blob.type);
  }

  async chooseFile(spot: Spot, name: string, blob: Blob): Promise<boolean> {
    const frame = this.frameOf(spot.element);
    const send = this.hold.sender(this.signal);
    if (!send || !(await catchChooser(frame, send, () => this.click(spot)))) return false;
    await sendFile(frame, blob);
    await callEngine(frame, 'attachToExpected', name, blob.type);
    return true;
  }

  travel(way: 'back' | 'forward'): Promise<boolean> {
    return travel(this.tabId, way, this.hold.sender(this.signal));
  }

  async quiet(limitMs: number): Promise<boolean> {
    const patience = { quietMs: NETWORK_QUIET_MS, effectMs: 0, changingMs: AFTER_ACT.changingMs, requestsMs: limitMs };
    const observation = new Observation(this.tabId, TOP, this.signal, patience);
    try {
      await observation.begin();
      await observation.settled(() => false);
      return !observation.timedOut;
    } finally {
      await observation.end();
    }
  }

  async evaluate(code: string): Promise<unknown> {
    const send = this.hold.sender(this.signal);
    if (!send) throw new UserError(text.needsDebugger(), 'no-debugger');
    const value = await evaluate(send, code);
    this.hold.dialogs.throwIfRefused();
    return value;
  }

  private frameOf(element: PageElement): Frame {
    return frameOf(element, this.tabId, this.signal);
  }

  private get pointer(): Pointer {
    const { tabId, signal } = this;
    const send = this.hold.sender(signal);
    return {
      tabId,
      signal,
      isTrusted: !!send,
      input: send ? trustedInput(tabId, send, signal) : syntheticInput(tabId, signal),
    };
  }
}

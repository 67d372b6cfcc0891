import type { ErrorCode } from '../../core/app/error-codes';
import { abortable, delay } from '../../lib/async';
import { hasCode, messageOf } from '../../core/app/errors';
import type { Notices, Pulse } from '../../core/pages/page-engine';
import type { Change } from '../../core/pages/pages';
import { loaded } from '../tabs/loading';
import { Activity } from './activity';
import { callEngine, type Frame, TOP } from './engine';
import { askVisibleFrames } from './listing';
import { newsIn } from './news';

const POLL_MS = 20;
/** A page may redirect itself without end. */
const LOADS_FOLLOWED = 5;
const FRAME_GONE: ErrorCode[] = ['not-found', 'restricted', 'load-failed', 'tab-closed'];
const CLOSING_MS = 300;
const UNWATCH_LIMIT_MS = 500;

export interface Patience {
  /** How long the page must be still to count as settled. */
  quietMs: number;
  /** How long to wait for a first effect. */
  effectMs: number;
  /** How long to wait for a page that keeps changing, and for one that keeps a request open. */
  changingMs: number;
  requestsMs: number;
  /** The next step waits for its own page and element, so a page that the act did not stir needs no quiet time. */
  isReplay?: boolean;
}

export const AFTER_ACT: Patience = { quietMs: 80, effectMs: 700, changingMs: 1500, requestsMs: 5000 };

/** Watches a tab from before an act until it has settled. Polling from here works where a hidden tab's timers do not. */
export class Observation {
  /** The page was still changing or loading when the time ran out. */
  timedOut = false;
  private readonly ending = new AbortController();
  private readonly frames: Frame[];
  private readonly activity: Activity;
  private urlBefore?: string;
  private fingerprintBefore?: string;
  private noticesBefore: (Notices | undefined)[] = [];
  private loadsAwaited = 0;
  private isReplaced = false;
  private hasCompared = false;

  constructor(
    private readonly tabId: number,
    frameId: number,
    private readonly signal: AbortSignal,
    private readonly patience: Patience,
  ) {
    const frameIds = [...new Set([TOP, frameId])];
    this.frames = frameIds.map((id) => ({ tabId, frameId: id, signal }));
    this.activity = new Activity(tabId, frameIds, this.ending.signal);
  }

  async begin(isKey = false): Promise<void> {
    [{ url: this.urlBefore }, this.fingerprintBefore, this.noticesBefore] = await Promise.all([
      chrome.tabs.get(this.tabId),
      this.patience.effectMs > 0 ? this.fingerprint() : undefined,
      this.notices(),
      ...this.frames.map((frame) => callEngine(frame, 'watch', isKey)),
    ]);
  }

  noteOpened(tabId: number): void {
    this.activity.noteOpened(tabId);
  }

  /** `hasOtherEffect` tells of what only the caller can see, such as a dialog. */
  async settled(hasOtherEffect: () => boolean): Promise<Change> {
    const { activity } = this;
    let startedAt = Date.now();
    for (let pause = !this.patience.isReplay; ;) {
      if (pause) await abortable(activity.nextEvent(POLL_MS), this.signal);
      pause = true;
      const tab = await chrome.tabs.get(this.tabId).catch(() => undefined);
      if (activity.openedTabId !== undefined) return this.followNewTab(activity.openedTabId);
      if (!tab) return { seen: true, closed: true };
      if (this.hasLoadToAwait()) {
        this.loadsAwaited = activity.topLoads;
        const loadError = await this.awaitLoad(this.tabId);
        if (loadError) return { seen: true, loadError };
        activity.forgetPending();
        startedAt = Date.now();
        pause = !this.patience.isReplay;
        continue;
      }
      const pulses = await Promise.all(this.frames.map((frame) => this.pulseOf(frame)));
      if (this.hasLoadToAwait() || this.isBusy(pulses, startedAt)) continue;

      const url = tab.url === this.urlBefore ? undefined : tab.url;
      const invalid = pulses.find((pulse) => pulse.invalid)?.invalid;
      const seen =
        !!url || this.isReplaced || activity.hadEffect || hasOtherEffect() || pulses.some(({ changed }) => changed);
      if (seen || invalid || this.patience.effectMs === 0) return { seen, url, invalid };
      if (pulses.some(({ undecided }) => undecided) || Date.now() - startedAt < this.patience.quietMs) continue;
      const isLastLook = Date.now() - startedAt >= this.patience.effectMs;
      if (await this.looksDifferent(pulses, isLastLook)) return { seen: true };
      if (isLastLook) return { seen: false };
    }
  }

  /** What the act sent and what the site said to it, once settled. `awaited` is as for `newsIn`. */
  async answer(change: Change, awaited?: string): Promise<Partial<Change>> {
    const polls = this.noticesBefore.flatMap((before) => before?.polls ?? []);
    const { isDirectAnswer, ...traffic } = this.activity.requests.traffic(polls);
    if (change.closed || change.loadError) return traffic;
    const [notices] = await Promise.all([this.notices(), this.end()]);
    // A dialog whose answer the site has taken may still be fading out.
    const isTaken =
      traffic.pageStatus === undefined && traffic.sent?.some(({ status }) => status >= 200 && status < 300);
    const news = notices.flatMap((after, i) => {
      const before = this.noticesBefore[i];
      return before && after ? newsIn(before, after, isDirectAnswer, isTaken ? undefined : awaited) : [];
    });
    return {
      ...traffic,
      ...news.at(-1),
      messages: news.flatMap(({ messages }) => messages),
      confirmation: news.find(({ confirmation }) => confirmation)?.confirmation,
    };
  }

  async end(): Promise<void> {
    if (this.ending.signal.aborted) return;
    this.ending.abort();
    const signal = AbortSignal.timeout(UNWATCH_LIMIT_MS);
    await Promise.allSettled(this.frames.map((frame) => callEngine({ ...frame, signal }, 'unwatch')));
  }

  /** A frame that has gone, or shows an error page, has none. */
  private notices(): Promise<(Notices | undefined)[]> {
    const orNone = (error: unknown): undefined => {
      if (!hasCode(error, ...FRAME_GONE)) throw error;
    };
    return Promise.all(this.frames.map((frame) => callEngine(frame, 'notices').catch(orNone)));
  }

  private hasLoadToAwait(): boolean {
    return this.activity.topLoads > this.loadsAwaited && this.loadsAwaited < LOADS_FOLLOWED;
  }

  /** Whether the page is still changing or loading something, and there is time left to wait for it. */
  private isBusy(pulses: Pulse[], startedAt: number): boolean {
    const { pending, busyAt } = this.activity;
    const { quietMs, effectMs, changingMs, requestsMs, isReplay } = this.patience;
    // The worker hears of a press's request a moment after the page has made it, and must not miss its refusal.
    const mayHurry = isReplay && (effectMs === 0 || this.loadsAwaited > 0);
    if (mayHurry && pending.size === 0 && busyAt === 0 && !pulses.some(({ stirred }) => stirred)) return false;
    const now = Date.now();
    const isChanging = Math.min(now - startedAt, now - busyAt, ...pulses.map((pulse) => pulse.quietMs)) < quietMs;
    this.timedOut = isChanging || pending.size > 0;
    const requestsEnd = Math.min(pending.size > 0 ? Infinity : Math.max(busyAt, startedAt), startedAt + requestsMs);
    return now < requestsEnd || (isChanging && now < requestsEnd + changingMs);
  }

  /** Styles alone can show a menu, and another frame can change, with no mutation in the watched ones. */
  private async looksDifferent(pulses: Pulse[], isLastLook: boolean): Promise<boolean> {
    if (pulses.some(({ restless }) => restless) || (this.hasCompared && !isLastLook)) return false;
    this.hasCompared = true;
    if ((await this.fingerprint()) === this.fingerprintBefore) return false;
    // A clock may have ticked since the last pulse.
    const again = await Promise.all(this.frames.map((frame) => this.pulseOf(frame)));
    return !again.some(({ restless, undecided }) => restless || undecided);
  }

  private async fingerprint(): Promise<string> {
    return (await askVisibleFrames(this.tabId, 'fingerprint', this.signal)).join();
  }

  /** A frame that has a new document, or has gone, has changed. The new document is watched in turn. */
  private async pulseOf(frame: Frame): Promise<Pulse> {
    try {
      const pulse = await callEngine(frame, 'pulse');
      if (pulse) return pulse;
      await callEngine(frame, 'watch', false);
      this.isReplaced = true;
      return { changed: true, quietMs: 0 };
    } catch (error) {
      if (!hasCode(error, ...FRAME_GONE)) throw error;
      return { changed: true, quietMs: Infinity };
    }
  }

  /** Resolves with why the page did not load, if it did not. */
  private async awaitLoad(tabId: number): Promise<string | undefined> {
    try {
      await loaded(tabId, this.signal);
    } catch (error) {
      // The load of a page that closes its own window is cut off.
      const isOpen = (): Promise<boolean> => chrome.tabs.get(tabId).then(Boolean, () => false);
      if (hasCode(error, 'load-failed')) return (await delay(CLOSING_MS).then(isOpen)) ? messageOf(error) : undefined;
      if (!hasCode(error, 'tab-closed')) throw error;
    }
    return undefined;
  }

  private async followNewTab(openedTabId: number): Promise<Change> {
    const loadError = await this.awaitLoad(openedTabId);
    // A tab that was opened only to start a download closes itself.
    const tab = await chrome.tabs.get(openedTabId).catch(() => undefined);
    return tab ? { seen: true, openedTabId, url: tab.url, loadError } : { seen: true };
  }
}

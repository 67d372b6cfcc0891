import { hostOf, isOnSite, isWebAddress } from '../../../lib/address';
import { createQueue } from '../../../lib/async';
import type { Sender } from '../../../core/endpoints/endpoint';
import { UserError } from '../../../core/app/errors';
import type { App } from '../../../core/app/feature';
import {
  type BrowserEvent,
  type BrowsingListener,
  MAX_RECORDED_EVENTS,
  type PageEvent,
  type RecordedEvent,
  type RecorderMode,
  type RecordingStatus,
} from '../../../core/routines/recording';
import type { Draft } from '../../../core/routines/routine';
import { catalogue } from '../../../lib/text';
import { withEvent } from './events';
import { draftFromRecording } from './to-draft';

const text = catalogue('routineRecorder', {
  name: 'Recording on {host}',
  nothing: 'Nothing has been recorded yet. Do the task in a web page, then finish, or discard the recording.',
});

interface Dependencies {
  app: App;
  setMode(tabId: number, mode: RecorderMode, frameId?: number): Promise<unknown>;
  watchBrowsing(listener: BrowsingListener): () => void;
  memory: { read(): Promise<RecordedEvent[] | undefined>; write(events: RecordedEvent[] | undefined): Promise<void> };
  showStatus(status: RecordingStatus | undefined): Promise<void>;
  keepingAlive(work: Promise<unknown>): unknown;
}

/** Records what the user does in the tabs that they turn to, from Record until Finish. */
export class Recorder {
  /** Events are noted in the order in which they came, however long each takes to look into. */
  private readonly inOrder = createQueue();
  private events?: RecordedEvent[];
  private stopWatching?: () => void;

  constructor(private readonly dependencies: Dependencies) {
    void this.inOrder(async () => {
      this.events = await dependencies.memory.read();
      await (this.events ? this.watch() : dependencies.showStatus(undefined));
    });
  }

  start(windowId?: number): Promise<void> {
    return this.inOrder(async () => {
      if (this.events) return;
      await this.keep([]);
      this.watch();
      const tab = await this.dependencies.app.services.tabs.current(windowId);
      if (tab) await this.noteBrowsing(tab.id, { kind: 'switch' });
    });
  }

  /** The recording goes on until `save` has succeeded, so that a failure loses nothing. */
  finish<Saved>(save: (draft: Draft, name: string) => Promise<Saved>): Promise<Saved> {
    return this.inOrder(async () => {
      const events = this.events ?? [];
      const draft = draftFromRecording(events);
      if (draft.steps.every(({ action }) => action === 'usePage'))
        throw new UserError(text.nothing(), 'nothing-to-save');
      const first = draft.steps.find(({ input }) => typeof input.url === 'string');
      const saved = await save(draft, text.name({ host: hostOf(String(first?.input.url)) }));
      await this.end();
      return saved;
    });
  }

  discard(): Promise<void> {
    return this.inOrder(() => this.end());
  }

  /** A page's word counts only while its tab is being recorded, and only for an address of its own origin. */
  notePageEvent(event: PageEvent, claimedUrl: string, { tabId, frameId, url: frameUrl = '' }: Sender): Promise<void> {
    return this.inOrder(async () => {
      if (tabId === undefined || !this.isRecorded(tabId) || (await this.isBlocked(frameUrl))) return;
      const isOwnAddress =
        frameId === 0 && isWebAddress(claimedUrl) && frameUrl.startsWith(`${new URL(claimedUrl).origin}/`);
      const url = isOwnAddress ? claimedUrl : (await this.dependencies.app.services.tabs.get(tabId))?.url;
      if (url && isWebAddress(url) && !(await this.isBlocked(url))) await this.note({ ...event, tabId, url });
    });
  }

  private watch(): void {
    const { watchBrowsing, setMode, keepingAlive } = this.dependencies;
    const stop = watchBrowsing({
      event: (tabId, event, url) => {
        const at = Date.now();
        // The user may act in a new page before the queue has come to it. Its reports are checked in their turn.
        if (event.kind === 'load' && url && this.isRecorded(tabId)) void this.armUnlessBlocked(tabId, url);
        void this.inOrder(() => this.noteBrowsing(tabId, { ...event, at }, url));
      },
      frameLoaded: (tabId, frameId) =>
        void this.inOrder(async () => {
          const last = this.events?.findLast((event) => event.tabId === tabId);
          if (last && isWebAddress(last.url)) void setMode(tabId, 'record', frameId);
        }),
    });
    const ended = Promise.withResolvers<void>();
    keepingAlive(ended.promise);
    this.stopWatching = () => {
      stop();
      ended.resolve();
    };
  }

  private isRecorded(tabId: number): boolean {
    return this.events?.some((event) => event.tabId === tabId) ?? false;
  }

  private async isBlocked(url: string): Promise<boolean> {
    const { blockedSites } = await this.dependencies.app.services.settings.read();
    return blockedSites.some((site) => isOnSite(url, site));
  }

  private async armUnlessBlocked(tabId: number, url: string): Promise<void> {
    if (isWebAddress(url) && !(await this.isBlocked(url)) && this.events)
      await this.dependencies.setMode(tabId, 'record');
  }

  private async noteBrowsing(tabId: number, event: BrowserEvent & { at?: number }, knownUrl?: string): Promise<void> {
    if (!this.events) return;
    const tab = await this.dependencies.app.services.tabs.get(tabId);
    // Tabs that load by themselves in the background are none of the user's doing.
    const isUsers =
      event.kind === 'close'
        ? this.isRecorded(tabId)
        : event.kind !== 'load' || (tab?.active ?? this.isRecorded(tabId));
    const address = knownUrl ?? tab?.url ?? '';
    const url = isWebAddress(address) && !(await this.isBlocked(address)) ? address : '';
    if (!isUsers) return;
    if (url && event.kind !== 'popup') await this.dependencies.setMode(tabId, 'record');
    await this.note({ ...event, tabId, url });
  }

  private async note(event: RecordedEvent): Promise<void> {
    // Counted afterwards, so that the last field of a full recording still gets its whole value.
    const events = this.events && withEvent(this.events, event);
    if (events && events.length <= MAX_RECORDED_EVENTS) await this.keep(events);
  }

  private async keep(events: RecordedEvent[] | undefined): Promise<void> {
    this.events = events;
    const status = events && {
      steps: draftFromRecording(events).steps.length,
      isFull: events.length >= MAX_RECORDED_EVENTS,
    };
    await Promise.all([this.dependencies.memory.write(events), this.dependencies.showStatus(status)]);
  }

  private async end(): Promise<void> {
    this.stopWatching?.();
    this.stopWatching = undefined;
    for (const tabId of new Set(this.events?.map((event) => event.tabId))) void this.dependencies.setMode(tabId, 'off');
    await this.keep(undefined);
  }
}

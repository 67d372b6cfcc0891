import { isWebAddress } from '../../../lib/address';
import { MAX_RECORDED_TEXT, type RecordedEvent } from '../../../core/routines/recording';
import type { Draft } from '../../../core/routines/routine';
import { DraftBuilder } from '../draft';
import { type InBrowser, type InPage, isInBrowser, isRemark, isSameElement } from './events';
import { notesOn, text } from './notes';

/** The page from which a tab or a window was opened. */
interface Opener {
  tabId?: number;
  url?: string;
}

class RecordingReader {
  readonly draft = new DraftBuilder();
  private workingTab?: number;
  /** The latest step was the user's doing in a page, so a load that follows is its result. */
  private hasJustActed = false;
  private readonly openers = new Map<number | undefined, Opener>();
  /** The tab in which the user last did something. */
  private actedIn?: number;
  /** The working tab was closed, and this had opened it. */
  private leftFor?: Opener;

  read(events: (InPage | InBrowser)[]): void {
    for (const [index, event] of events.entries()) {
      const submits = (typed?: RecordedEvent, key?: RecordedEvent): boolean =>
        typed?.kind === 'type' && key?.kind === 'key' && key.key === 'Enter' && isSameElement(typed, key);
      if (isInBrowser(event)) this.readInBrowser(event);
      else if (!submits(events[index - 1], event)) this.readInPage(event, submits(event, events[index + 1]));
    }
  }

  private get opener(): Opener | undefined {
    return this.workingTab === undefined ? this.leftFor : this.openers.get(this.workingTab);
  }

  /** A tab that the user only passed through is no step. */
  private dropIdleSwitch(): boolean {
    return this.draft.steps.at(-1)?.action === 'usePage' && Boolean(this.draft.steps.pop());
  }

  private enter({ tabId, url }: RecordedEvent): void {
    if (tabId === this.workingTab || !isWebAddress(url)) return;
    // By its address, a replay with other values would find the record that was open while recording.
    if (tabId === this.opener?.tabId) this.draft.add('useOpener');
    else {
      this.dropIdleSwitch();
      this.draft.usePage(url);
      this.openers.delete(tabId);
    }
    this.workingTab = tabId;
    this.hasJustActed = false;
  }

  private readInBrowser(event: InBrowser): void {
    const { tabId } = event;
    if (event.kind === 'load') this.readLoad(event);
    else if (event.kind === 'switch' && tabId !== this.opener?.tabId) this.enter(event);
    else if (event.kind === 'close' && tabId === this.workingTab) this.readClose();
    else if (event.kind === 'popup' && this.hasJustActed) {
      this.openers.set(tabId, { tabId: this.workingTab, url: this.draft.pageUrl });
      this.workingTab = tabId;
    }
  }

  private readClose(): void {
    const { draft, opener } = this;
    const hasActed = this.actedIn === this.workingTab;
    const last = draft.steps.at(-1);
    // `closeTab` is safe only after an address has shown that the replay is in the new tab.
    if (opener && (hasActed || !last?.expect)) {
      // Such a window mostly closes itself, and then has no address to wait for.
      delete last?.expect;
      draft.add('useOpener', { close: true });
      draft.pageUrl = opener.url;
      this.workingTab = opener.tabId;
      return;
    }
    draft.add('closeTab', { tabs: { which: 'current' } });
    this.leftFor = opener;
    this.workingTab = undefined;
  }

  private readLoad({ tabId, url, cause }: Extract<InBrowser, { kind: 'load' }>): void {
    const { draft } = this;
    const isWorkingTab = tabId === this.workingTab;
    if (!isWebAddress(url) || (!isWorkingTab && cause !== 'typed' && cause !== 'page')) return;
    if (tabId === this.opener?.tabId && cause !== 'typed') return;
    if (isWorkingTab && this.hasJustActed && (cause === 'page' || cause === 'redirect')) return draft.arrivedAt(url);
    if (cause === 'reload') draft.add('reloadTabs', { tabs: { which: 'current' } });
    else if (cause !== 'redirect')
      draft.add(this.dropIdleSwitch() || !isWorkingTab ? 'openTab' : 'navigateTo', { url });
    draft.pageUrl = url;
    this.workingTab = tabId;
    this.hasJustActed = false;
  }

  private readInPage(event: InPage, submit: boolean): void {
    const { draft } = this;
    this.enter(event);
    if (this.hasJustActed) draft.arrivedAt(event.url);
    draft.pageUrl = event.url;
    this.hasJustActed = true;
    this.actedIn = event.tabId;
    if (event.kind === 'key')
      return void draft.addOnPage('pressKey', {
        key: event.key,
        ...(event.element && { target: { recorded: event.element } }),
      });
    const target = { recorded: event.element };
    if (event.kind === 'type') this.readTyping(event, submit);
    if (event.kind === 'select') draft.select(target, event.value);
    if (event.kind === 'hover') draft.addOnPage('hoverElement', { target });
    if (event.kind === 'check') draft.addOnPage('setChecked', { target, checked: event.checked });
    if (event.kind === 'drag') draft.addOnPage('dragElement', { from: target, to: { recorded: event.to } });
    if (event.kind === 'upload') draft.addOnPage('askForFile', { target });
    if (event.kind === 'click') draft.addOnPage('clickElement', { target, count: event.count, button: event.button });
  }

  private readTyping({ element, value, before }: Extract<InPage, { kind: 'type' }>, submit: boolean): void {
    const { draft } = this;
    const target = { recorded: element };
    if ([value, before].some((words = '') => words.length > MAX_RECORDED_TEXT))
      draft.notes.push(text.tooLong({ name: element.name }));
    else if (before === undefined || value === undefined || submit || !draft.edit(target, before, value))
      draft.type(target, value ?? '', { secret: value === undefined, submit });
  }
}

export function draftFromRecording(events: RecordedEvent[]): Draft {
  const reader = new RecordingReader();
  // A new window may get the focus before the browser says that a page opened it.
  const openedAt = new Map(events.flatMap(({ kind, tabId }, index) => (kind === 'popup' ? [[tabId, index]] : [])));
  const isEarly = ({ kind, tabId }: RecordedEvent, index: number): boolean =>
    kind === 'switch' && index < (openedAt.get(tabId) ?? 0);
  reader.read(events.filter((event, index) => !isEarly(event, index)).filter((event) => !isRemark(event)));
  reader.draft.notes.push(...notesOn(events));
  return reader.draft;
}

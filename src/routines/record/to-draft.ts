import { isWebAddress } from '../../core/address';
import type { BrowserEvent, PageEvent, RecordedEvent } from '../../core/recording';
import type { Draft } from '../../core/routine';
import { catalogue } from '../../core/text';
import { DraftBuilder } from '../draft';

const text = catalogue('routineRecording', {
  upload: 'The choice of a file for “{name}” was left out: a recording cannot keep the file.',
});

type InPage = Extract<RecordedEvent, PageEvent>;
type InBrowser = Exclude<RecordedEvent, PageEvent>;

const BROWSER_KINDS: BrowserEvent['kind'][] = ['switch', 'close', 'popup', 'load'];
const isInBrowser = (event: RecordedEvent): event is InBrowser => (BROWSER_KINDS as string[]).includes(event.kind);

function isSameElement(a: RecordedEvent | undefined, b: RecordedEvent | undefined): boolean {
  if (!a || !b || isInBrowser(a) || isInBrowser(b) || a.tabId !== b.tabId || !a.element || !b.element) return false;
  return a.element.locators.xpath === b.element.locators.xpath && a.element.name === b.element.name;
}

function supersedes(event: RecordedEvent, last: RecordedEvent): boolean {
  if (!isSameElement(last, event)) return false;
  if (event.kind === 'type') return last.kind === 'type' || last.kind === 'click';
  if (event.kind === 'click') return event.count === 2 && last.kind === 'click' && !last.count;
  return event.kind === 'select' && last.kind === 'select';
}

/** Keystrokes become one value, the click that put the cursor in a field goes, and two clicks become a double one. */
export function withEvent(events: RecordedEvent[], event: RecordedEvent): RecordedEvent[] {
  return [...events.slice(0, events.findLastIndex((earlier) => !supersedes(event, earlier)) + 1), event];
}

class RecordingReader {
  readonly draft = new DraftBuilder();
  private workingTab?: number;
  /** The latest step was the user's doing in a page, so a load that follows is its result. */
  private hasJustActed = false;

  read(events: RecordedEvent[]): void {
    for (const [index, event] of events.entries()) {
      const submits = (typed?: RecordedEvent, key?: RecordedEvent): boolean =>
        typed?.kind === 'type' && key?.kind === 'key' && key.key === 'Enter' && isSameElement(typed, key);
      if (isInBrowser(event)) this.readInBrowser(event);
      else if (!submits(events[index - 1], event)) this.readInPage(event, submits(event, events[index + 1]));
    }
  }

  /** A tab that the user only passed through is no step. */
  private dropIdleSwitch(): boolean {
    return this.draft.steps.at(-1)?.action === 'usePage' && Boolean(this.draft.steps.pop());
  }

  private enter({ tabId, url }: RecordedEvent): void {
    if (tabId === this.workingTab || !isWebAddress(url)) return;
    this.dropIdleSwitch();
    this.draft.usePage(url);
    this.workingTab = tabId;
    this.hasJustActed = false;
  }

  private readInBrowser(event: InBrowser): void {
    if (event.kind === 'load') return this.readLoad(event);
    if (event.kind === 'switch') return this.enter(event);
    if (event.kind === 'popup' && this.hasJustActed) this.workingTab = event.tabId;
    if (event.kind === 'close' && event.tabId === this.workingTab) {
      this.draft.add('closeTab', { tabs: { which: 'current' } });
      this.workingTab = undefined;
    }
  }

  private readLoad({ tabId, url, cause }: Extract<InBrowser, { kind: 'load' }>): void {
    const { draft } = this;
    const isWorkingTab = tabId === this.workingTab;
    if (!isWebAddress(url) || (!isWorkingTab && cause !== 'typed' && cause !== 'page')) return;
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
    if (event.kind === 'key')
      return void draft.addOnPage('pressKey', {
        key: event.key,
        ...(event.element && { target: { recorded: event.element } }),
      });
    const target = { recorded: event.element };
    if (event.kind === 'type') draft.type(target, event.value ?? '', { secret: event.value === undefined, submit });
    if (event.kind === 'select') draft.select(target, event.value);
    if (event.kind === 'check') draft.addOnPage('setChecked', { target, checked: event.checked });
    if (event.kind === 'drag') draft.addOnPage('dragElement', { from: target, to: { recorded: event.to } });
    if (event.kind === 'upload') draft.notes.push(text.upload({ name: event.element.name }));
    if (event.kind === 'click') draft.addOnPage('clickElement', { target, count: event.count, button: event.button });
  }
}

export function draftFromRecording(events: RecordedEvent[]): Draft {
  const reader = new RecordingReader();
  reader.read(events);
  return reader.draft;
}

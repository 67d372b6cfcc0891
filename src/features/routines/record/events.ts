import type { BrowserEvent, PageEvent, RecordedEvent } from '../../../core/routines/recording';

export type InBrowser = Extract<RecordedEvent, BrowserEvent>;
/** What the page says of the recording, and is no step. */
export type Remark = Extract<RecordedEvent, { kind: 'unset' | 'selection' }>;
export type InPage = Exclude<Extract<RecordedEvent, PageEvent>, Remark>;

export const isInBrowser = (event: RecordedEvent): event is InBrowser => /^(switch|close|popup|load)$/.test(event.kind);
export const isRemark = (event: RecordedEvent): event is Remark => /^(unset|selection)$/.test(event.kind);
export const isInPage = (event?: RecordedEvent): event is InPage => !!event && !isInBrowser(event) && !isRemark(event);

export function isSameElement(a: RecordedEvent | undefined, b: RecordedEvent | undefined): boolean {
  if (!isInPage(a) || !isInPage(b) || a.tabId !== b.tabId || !a.element || !b.element) return false;
  return a.element.locators.xpath === b.element.locators.xpath && a.element.name === b.element.name;
}

function supersedes(event: RecordedEvent, last: RecordedEvent): boolean {
  if (!isInPage(event) || last.tabId !== event.tabId) return false;
  if ('since' in event && event.since !== undefined) {
    const leadsUpToIt = /^(click|type|key|unset)$/.test(last.kind);
    if (leadsUpToIt && (last.at ?? 0) >= event.since) return true;
    if (event.kind !== 'type') return false;
  }
  if (!isSameElement(last, event)) return false;
  if (event.kind === 'type') return last.kind === 'type' || last.kind === 'click';
  if (event.kind === 'click') return event.count === 2 && last.kind === 'click' && !last.count;
  return event.kind === 'select' && last.kind === 'select';
}

/**
 * Keystrokes become one value, the click that put the cursor in a field goes, two clicks become a double one, and
 * opening and searching a list become the choice that was made in it.
 */
export function withEvent(events: RecordedEvent[], event: RecordedEvent): RecordedEvent[] {
  // The browser may tell of a new window before the page tells of the click that opened it.
  const isLater = (other: RecordedEvent): boolean => isInBrowser(other) && (other.at ?? 0) > (event.at ?? Infinity);
  const earlier = events.slice(0, events.findLastIndex((other) => !isLater(other)) + 1);
  const kept = earlier.findLastIndex((other) => !supersedes(event, other)) + 1;
  const first = earlier.slice(kept).find((other) => other.kind === 'type');
  const merged = event.kind === 'type' && first ? { ...event, before: first.before } : event;
  return [...earlier.slice(0, kept), merged, ...events.slice(earlier.length)];
}

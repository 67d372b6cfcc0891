import type { Description, Listening, Listing, Query } from '../../core/pages/page-engine';
import { describeFound, isOnScreen } from '../describe';
import { activeElement } from '../describe/dom';
import { boxOf, isVisible } from '../describe/geometry';
import { inOnePass } from '../describe/pass';
import { isEditor } from '../describe/state';
import { listeningElements, survey } from '../describe/survey';
import { ownPlace, placeOf } from './frames';
import { mayBeRedrawn, numberAll, numbered, wasNumbered } from './numbers';
import { outlinedElement } from './outline';
import { pack } from './pack';
import { Refused } from './refusal';
import { bySelector, byText } from './search';

/** Trackers hide in frames of a pixel or two. */
const SMALLEST_FRAME = 4;

export const documentId = new DataView(crypto.getRandomValues(new Uint8Array(8)).buffer).getBigUint64(0).toString(36);

function noteListeners({ total, positions }: Listening): void {
  const all = document.querySelectorAll('*');
  if (all.length === total) for (const position of positions) if (all[position]) listeningElements.add(all[position]);
}

/** The element with this number or, where it was drawn afresh, its one successor. */
function current(ref: number): Element | undefined {
  if (!numbered(ref) && wasNumbered(ref)) list({ kind: 'controls' });
  return numbered(ref);
}

export function elementAt(ref: number): Element {
  const element = current(ref);
  if (!element) throw new Refused('gone');
  return element;
}

function wantedBy(query: Exclude<Query, { kind: 'controls' }>): Element[] {
  if (query.kind === 'selector') return bySelector(query.selector);
  if (query.kind === 'key') return [outlinedElement(query.key) ?? []].flat();
  if (query.kind === 'text') return byText(query.text);
  if (query.kind === 'refs') return query.refs.flatMap((ref) => current(ref) ?? []);
  const active = query.kind === 'focus' ? activeElement() : null;
  return active && (isEditor(active) || !active.matches('body, iframe, frame')) ? [active] : [];
}

export function list(query: Query): Listing {
  return inOnePass(() => {
    if (query.kind === 'controls' && query.listening) noteListeners(query.listening);
    const wanted = query.kind === 'controls' ? undefined : new Set(wantedBy(query));
    const found = survey(wanted);
    const described = wanted?.size === 0 ? new Map<Element, Description>() : describeFound(found, wanted);
    // Only the whole page shows whether a redrawn control is the one successor to a number.
    if (wanted && mayBeRedrawn(described)) numberAll(describeFound(found), true);
    const rows = pack(numberAll(described, !wanted));

    const frames: Listing['frames'] = [];
    let after = 0;
    for (const each of found) {
      const { element, role } = each;
      if (described.has(element)) after++;
      if (role !== 'frame' || (query.kind === 'focus' && element !== activeElement())) continue;
      const { width, height } = boxOf(element);
      if (isVisible(element) && Math.min(width, height) >= SMALLEST_FRAME)
        frames.push({ ...placeOf(element as HTMLIFrameElement), after, inViewport: isOnScreen(each) });
    }
    return { documentId, title: document.title, place: ownPlace(), rows, frames };
  });
}

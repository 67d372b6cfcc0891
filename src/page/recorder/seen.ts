import type { SeenElement, SentPageEvent } from '../../core/routines/recording';
import { describeAlone, describeFound } from '../describe';
import { captionOf } from '../describe/caption';
import { activeElement, shadowOf } from '../describe/dom';
import { drawn } from '../describe/drawn';
import { inOnePass } from '../describe/pass';
import { survey } from '../describe/survey';

const NEIGHBOURS_EACH_WAY = 200;

/**
 * An element as the index would describe it, with the controls around it and without its value.
 * `unopened` are menus, lists and hints that are left out, as they will not be there yet when a replay looks for the element.
 */
export function see(element: Element, ...unopened: Element[]): SeenElement {
  const all = inOnePass(() => {
    for (const part of unopened) drawn(part).isRendered = false;
    return describeFound(survey(new Set([element])));
  });
  const own = all.get(element) ?? inOnePass(() => describeAlone(element));
  const { role, name, tag, type, context, locators } = own;
  const at = Math.max(0, [...all.keys()].indexOf(element));
  const from = Math.max(0, at - NEIGHBOURS_EACH_WAY);
  const around = [...all.values()].slice(from, at + NEIGHBOURS_EACH_WAY).map((other) => ({
    name: other.name,
    context: other.name === name ? other.context : undefined,
    locators: { id: other.locators.id },
  }));
  return { role, name, tag, type, context, locators, around, position: at - from };
}

/** Names a control that stands in for a field after that field's label, where there is one. */
export function underCaption(seen: SeenElement, control: Element): SeenElement {
  const caption = captionOf(control);
  return caption ? { ...seen, name: caption, locators: { ...seen.locators, caption } } : seen;
}

/** An event's path stops at a closed shadow root, so the point or the focus is followed further in. */
export function targetOf(event: Event): Element | undefined {
  const [first] = event.composedPath();
  if (!(first instanceof Element)) return undefined;
  return inOnePass(() => {
    if (!(event instanceof MouseEvent)) return (shadowOf(first)?.activeElement && activeElement()) || first;
    let target = first;
    for (;;) {
      const inner = shadowOf(target)?.elementFromPoint(event.clientX, event.clientY);
      if (!inner || inner === target || inner.getRootNode() !== shadowOf(target)) return target;
      target = inner;
    }
  });
}

/** Listens ahead of the page's own handlers, and only to what the user really did. */
export function onUser<Type extends keyof WindowEventMap>(
  type: Type,
  signal: AbortSignal,
  listener: (event: WindowEventMap[Type], target: Element) => void,
): void {
  const filtered = (event: WindowEventMap[Type]): void => {
    const target = event.isTrusted ? targetOf(event) : undefined;
    if (target) listener(event, target);
  };
  addEventListener(type, filtered, { capture: true, signal });
}

export function send(endpoint: string, input: unknown): void {
  // After an update of the extension there is nobody to tell.
  if (chrome.runtime?.id) chrome.runtime.sendMessage({ endpoint, input }).catch(() => undefined);
}

const reports = new EventTarget();
let count = 0;

/** How many steps this frame has reported. */
export const reportCount = (): number => count;

export const afterEachReport = (signal: AbortSignal, listener: () => void): void =>
  reports.addEventListener('step', listener, { signal });

export function report(event: SentPageEvent): void {
  send('recording.event', { event: { ...event, at: Date.now() }, url: location.href });
  if (event.kind === 'unset' || event.kind === 'selection') return;
  count++;
  reports.dispatchEvent(new Event('step'));
}

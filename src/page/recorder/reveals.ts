import { OWN_MARK, shadowOf } from '../describe/dom';
import { type Act, lastAct } from './acts';
import { onUser } from './seen';

const SURVEY_EVERY_MS = 250;
const HOVERS_KEPT = 8;
const NEVER_DRAWN = /^(?:script|style|link|meta|template|option|br)$/;

export interface Hover {
  target: Element;
  at: number;
}

/** What the user was doing when a part of the page came into view. */
export interface Reveal {
  root: Element;
  at: number;
  act?: Act;
  /** Where the pointer had been, the latest last. */
  hovers: Hover[];
  /** Nothing in the page changed: a style that follows the pointer showed it. */
  isByStyle: boolean;
}

const reveals = new WeakMap<Element, Reveal>();
/** The outermost hidden parts, and whether each still is. */
const hideable = new Map<Element, boolean>();
let hovers: Hover[] = [];

export function isHidden(element: Element): boolean {
  const { display, visibility, opacity, pointerEvents, position, maxHeight, left } = getComputedStyle(element);
  if (display === 'contents') return false;
  if (!element.checkVisibility() || visibility !== 'visible' || maxHeight === '0px') return true;
  return (opacity === '0' && pointerEvents === 'none') || (position === 'absolute' && parseFloat(left) < -innerWidth);
}

export const isFloating = (element: Element): boolean => /absolute|fixed/.test(getComputedStyle(element).position);

/** The element and its ancestors, through shadow roots. */
export function lineageOf(element: Element): Element[] {
  const above = element.parentElement ?? (element.parentNode as ShadowRoot | null)?.host;
  return above ? [element, ...lineageOf(above)] : [element];
}

/** How each part around an element came into view, the innermost first. */
export const revealsAround = (element: Element): Reveal[] =>
  lineageOf(element).flatMap((part) => reveals.get(part) ?? []);

/** The parts that are shown only for as long as the pointer stays where it is. */
export const shownByPointer = (): Element[] =>
  [...hideable].flatMap(([part, wasHidden]) => (!wasHidden && reveals.get(part)?.isByStyle ? part : []));

function findHidden(parent: ParentNode): void {
  for (const child of parent.children) {
    if (NEVER_DRAWN.test(child.localName) || child.parentNode instanceof SVGElement) continue;
    if (isHidden(child)) hideable.set(child, true);
    else for (const inner of [child, shadowOf(child) ?? []].flat()) findHidden(inner);
  }
}

const noteReveal = (root: Element, isByStyle: boolean): unknown =>
  reveals.set(root, { root, at: Date.now(), act: lastAct(), hovers, isByStyle });

function noteShown(isByStyle: boolean): void {
  for (const [part, wasHidden] of hideable) {
    if (!part.isConnected) hideable.delete(part);
    else if (isHidden(part)) hideable.set(part, true);
    else if (wasHidden) {
      hideable.set(part, false);
      noteReveal(part, isByStyle);
      findHidden(part);
    }
  }
}

/** Keeps track of what appears and why: a click in a menu or a list means little without what opened it. */
export function watchReveals(signal: AbortSignal): void {
  let surveyedAt = 0;
  let hasChanged = true;
  const survey = (): void => {
    if (!hasChanged || !document.body) return;
    findHidden(document.body);
    [hasChanged, surveyedAt] = [false, Date.now()];
  };
  let due: ReturnType<typeof setTimeout> | undefined;
  const observer = new MutationObserver((records) => {
    for (const node of records.flatMap(({ addedNodes }) => [...addedNodes]))
      if (node instanceof Element && !node.hasAttribute(OWN_MARK)) noteReveal(node, false);
    noteShown(false);
    hasChanged = true;
    clearTimeout(due);
    due = setTimeout(survey, surveyedAt + SURVEY_EVERY_MS - Date.now());
  });
  observer.observe(document, { subtree: true, childList: true, attributes: true });
  signal.addEventListener('abort', () => {
    observer.disconnect();
    clearTimeout(due);
    hideable.clear();
  });
  survey();
  // A style sheet may arrive after the markup, and hide a menu with no mutation.
  const surveyAnew = (): void => {
    hasChanged = true;
    survey();
  };
  for (const type of ['DOMContentLoaded', 'load']) addEventListener(type, surveyAnew, { signal });

  onUser('pointerover', signal, (_, target) => {
    hovers = [...hovers.slice(1 - HOVERS_KEPT), { target, at: Date.now() }];
    noteShown(true);
  });
  for (const type of ['pointerdown', 'keydown'] as const) onUser(type, signal, () => noteShown(false));
  onUser('pointerdown', signal, survey);
}

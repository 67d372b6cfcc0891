import type { MouseButton, Point } from '../../core/pages/page-engine';
import { activeElement, holds, nearest, parentOf } from '../describe/dom';
import { elementUnder } from './aim';
import { Refused } from './refusal';

const BUTTONS = {
  left: { button: 0, buttons: 1 },
  middle: { button: 1, buttons: 4 },
  right: { button: 2, buttons: 2 },
};
const FOCUSABLE = 'a[href], button, input, select, textarea, summary, [tabindex], [contenteditable]';

let hovered: WeakRef<Element> | undefined;
/** An HTML5 drag under way. */
let drag: { source: Element; dataTransfer: DataTransfer; over?: Element; mayDrop?: boolean } | undefined;

function hitAt(point: Point): Element {
  const hit = elementUnder(point);
  if (!hit) throw new Refused('hidden');
  return hit;
}

/** Returns false when the page cancelled the event. */
function fire(target: Element, type: string, { x, y }: Point, extra: PointerEventInit & DragEventInit = {}): boolean {
  const spreads = !/^(?:mouse|pointer)(?:enter|leave)$/.test(type);
  const init = {
    bubbles: spreads,
    cancelable: spreads,
    composed: spreads,
    view: window,
    clientX: x,
    clientY: y,
    ...extra,
  };
  if (/^dr[ao]/.test(type)) return target.dispatchEvent(new DragEvent(type, init));
  if (!type.startsWith('pointer')) return target.dispatchEvent(new MouseEvent(type, init));
  return target.dispatchEvent(new PointerEvent(type, { pointerId: 1, pointerType: 'mouse', isPrimary: true, ...init }));
}

function fireBoth(target: Element, step: string, point: Point, extra?: PointerEventInit): boolean {
  fire(target, `pointer${step}`, point, extra);
  return fire(target, `mouse${step}`, point, extra);
}

/** An element and those of its ancestors that do not hold `other`. */
function apartFrom(element: Element | null, other: Element | null): Element[] {
  return element && !holds(element, other) ? [element, ...apartFrom(parentOf(element), other)] : [];
}

export function move(point: Point, buttons = 0): void {
  const to = hitAt(point);
  const from = hovered?.deref() ?? null;
  if (from !== to) {
    if (from) fireBoth(from, 'out', point, { relatedTarget: to });
    for (const left of apartFrom(from, to)) fireBoth(left, 'leave', point, { relatedTarget: to });
    fireBoth(to, 'over', point, { relatedTarget: from });
    for (const entered of apartFrom(to, from).reverse()) fireBoth(entered, 'enter', point, { relatedTarget: from });
  }
  hovered = new WeakRef(to);
  fireBoth(to, 'move', point, { buttons });
}

function pressDown(target: Element, point: Point, init: PointerEventInit): void {
  if (!fireBoth(target, 'down', point, init)) return;
  const focusable = nearest(target, (each) => each.matches(FOCUSABLE)) as HTMLElement | undefined;
  if (focusable) focusable.focus({ preventScroll: true });
  else (activeElement() as HTMLElement | null)?.blur();
}

/** The pop-up blocker stops a synthetic click from opening a tab, so the link's address is handed back instead. */
function clickKeepingNewTab(target: Element, point: Point, init: PointerEventInit): string | undefined {
  const link = nearest(target, (each) => each.matches('a[href], area[href]')) as HTMLAnchorElement | undefined;
  const wantsTab = init.button === 1 || (link?.target || document.querySelector('base')?.target) === '_blank';
  let address: string | undefined;
  const takeOver = (event: Event): void => {
    if (!link || !wantsTab || event.defaultPrevented || !/^https?:/.test(link.href)) return;
    event.preventDefault();
    address = link.href;
  };
  const type = init.button === 1 ? 'auxclick' : 'click';
  addEventListener(type, takeOver);
  fire(target, type, point, init);
  removeEventListener(type, takeOver);
  return address;
}

export function click(point: Point, name: MouseButton, count: number): string | undefined {
  const { button, buttons } = BUTTONS[name];
  let address: string | undefined;
  for (let detail = 1; detail <= count; detail++) {
    const target = hitAt(point);
    pressDown(target, point, { button, buttons, detail });
    if (name === 'right') fire(target, 'contextmenu', point, { button, buttons });
    fireBoth(target, 'up', point, { button, detail });
    if (name !== 'right') address ??= clickKeepingNewTab(target, point, { button, detail });
    if (detail === 2 && name === 'left') fire(target, 'dblclick', point, { detail });
  }
  return address;
}

export function grab(point: Point): void {
  const target = hitAt(point);
  pressDown(target, point, BUTTONS.left);
  const source = nearest(target, (each) => each instanceof HTMLElement && each.draggable);
  const dataTransfer = new DataTransfer();
  drag = source && fire(source, 'dragstart', point, { dataTransfer }) ? { source, dataTransfer } : undefined;
}

export function carry(point: Point): void {
  if (!drag) return move(point, BUTTONS.left.buttons);
  const { source, dataTransfer, over } = drag;
  const target = hitAt(point);
  fire(source, 'drag', point, { dataTransfer });
  if (target !== over) fire(target, 'dragenter', point, { dataTransfer });
  if (over && target !== over) fire(over, 'dragleave', point, { dataTransfer });
  drag.over = target;
  drag.mayDrop = !fire(target, 'dragover', point, { dataTransfer });
}

export function drop(point: Point): void {
  if (!drag) return void fireBoth(hitAt(point), 'up', point);
  const { source, dataTransfer, over, mayDrop } = drag;
  drag = undefined;
  if (over && mayDrop) fire(over, 'drop', point, { dataTransfer });
  fire(source, 'dragend', point, { dataTransfer });
}

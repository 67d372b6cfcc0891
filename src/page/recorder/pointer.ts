import type { SeenElement } from '../../core/routines/recording';
import { controlOf } from '../describe';
import { inOnePass } from '../describe/pass';
import { controlRole } from '../describe/role';
import { noteAct } from './acts';
import { type ChosenIn, popUpAround, reportChoice } from './choices';
import { hostOf, isInput, takesText } from './controls';
import { endTyping, noteTyping, seeField, watchPickedValue } from './fields';
import { reportSelection, reportUnsetValues } from './gaps';
import { reportHoversFor, seeUnhovered } from './hover';
import { isHidden } from './reveals';
import { onUser, report, see } from './seen';

const BACKGROUND = 'html, body, main, [role=main]';
const DRAG_PIXELS = 20;
/** Enter in a field makes the browser click the form's button within this time. */
const IMPLIED_CLICK_MS = 200;

/** A click on these is told by the change that it makes. */
const speaksByChanging = (control: Element): boolean =>
  isInput(control, /^(checkbox|radio|file|range)$/) || control.closest('select, [role=slider]') !== null;

function isSelectingIn(control: Element): boolean {
  const selection = getSelection();
  return selection !== null && !selection.isCollapsed && control.contains(selection.anchorNode);
}

interface Press {
  control: Element;
  /** Described as the button goes down: by the click, the page may have redrawn or removed it. */
  element: SeenElement;
  x: number;
  y: number;
  isReported?: boolean;
  afterClick?(): void;
}

function reportClick(control: Element, element: SeenElement): void {
  if (!element.name && element.role === 'generic') return;
  report({ kind: 'click', element });
  if (element.role === 'button') reportUnsetValues(control);
}

export function recordPointer(signal: AbortSignal): void {
  let pressed: Press | undefined;
  /** The list of the latest choice. One that takes several stays open, and may save them only as it closes. */
  let list: ChosenIn | undefined;
  let enterAt = -Infinity;

  function begin({ clientX: x, clientY: y, button, pointerType }: PointerEvent, target: Element): Press | undefined {
    const control = hostOf(controlOf(target));
    const popUp = popUpAround(target);
    const closed = list?.box.isConnected && !list.box.contains(target) && !isHidden(list.box) ? list : undefined;
    list = undefined;
    reportHoversFor(control);
    // Many lists take an option as the button goes down or comes up, and are gone before any click.
    if (button === 0 && pointerType !== 'touch' && choose(control, target)) return undefined;
    const element = takesText(control)
      ? seeField(control)
      : control.matches(BACKGROUND)
        ? undefined
        : seeUnhovered(control);
    const isControl = element && (element.role === 'clickable' || inOnePass(() => controlRole(control)));
    if (closed && !isControl) {
      noteAct(control).isSpent = true;
      return void report({ kind: 'key', key: 'Escape', element: closed.element });
    }
    noteAct(control, element);
    if (element?.role === 'button' && element.type !== 'submit') reportSelection(element.name);
    if (control.matches('[role=slider]:not(input)')) noteTyping(control);
    return element && { control, element, x, y, afterClick: popUp && watchPickedValue(popUp) };
  }

  function choose(control: Element, target: Element): boolean {
    list = speaksByChanging(control) ? undefined : reportChoice(target);
    return list !== undefined;
  }

  function finish(press: Press): void {
    press.isReported = true;
    reportClick(press.control, press.element);
    if (press.afterClick) setTimeout(press.afterClick);
  }

  onUser('pointerdown', signal, (event, target) => {
    endTyping();
    pressed = begin(event, target);
  });
  onUser('pointerup', signal, ({ button, pointerType }, target) => {
    const press = pressed;
    if (!press || button !== 0) return;
    if (pointerType === 'touch' && choose(press.control, target)) pressed = undefined;
    // The browser fires no click on an element that the press itself took away.
    setTimeout(() => {
      const isGone = !press.control.isConnected || isHidden(press.control);
      if (press === pressed && !press.isReported && isGone && !speaksByChanging(press.control)) finish(press);
    });
  });
  onUser('keydown', signal, ({ key, timeStamp }, target) => {
    if (key === 'Enter' && takesText(target)) enterAt = timeStamp;
  });

  onUser('click', signal, ({ detail, timeStamp }, target) => {
    if (detail === 0) {
      const control = timeStamp - enterAt < IMPLIED_CLICK_MS ? undefined : controlOf(target);
      if (control && !speaksByChanging(control)) reportClick(control, see(control));
    } else if (pressed && !pressed.isReported && !speaksByChanging(pressed.control)) {
      if (detail > 1 || !isSelectingIn(pressed.control)) finish(pressed);
    }
  });
  onUser('dblclick', signal, () => {
    if (!pressed || takesText(pressed.control) || speaksByChanging(pressed.control)) return;
    report({ kind: 'click', element: pressed.element, count: 2 });
  });

  // After the page's handlers, as only a menu of the page's own can be replayed.
  const onMenu = ({ isTrusted, defaultPrevented }: Event): void => {
    if (isTrusted && defaultPrevented && pressed) report({ kind: 'click', element: pressed.element, button: 'right' });
  };
  addEventListener('contextmenu', onMenu, { signal });

  const onDrop = ({ type, clientX, clientY }: MouseEvent, target: Element): void => {
    if (!pressed || Math.hypot(clientX - pressed.x, clientY - pressed.y) < DRAG_PIXELS) return;
    const { control, element } = pressed;
    const to = controlOf(target);
    const isSelecting = type !== 'drop' && !getSelection()?.isCollapsed;
    if (to === control || isSelecting || takesText(control) || speaksByChanging(control)) return;
    report({ kind: 'drag', element, to: see(to) });
    pressed = undefined;
  };
  onUser('drop', signal, onDrop);
  onUser('pointerup', signal, onDrop);
}

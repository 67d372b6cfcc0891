import type { SeenElement } from '../../core/recording';
import { controlOf } from '../describe';
import { isInput, takesText } from './fields';
import { onUser, report, see } from './seen';

const DRAG_PIXELS = 20;
/** Enter in a field makes the browser click the form's button within this time. */
const IMPLIED_CLICK_MS = 200;

/** A click on these is told by the change that it makes. */
const speaksByChanging = (control: Element): boolean =>
  isInput(control, /^(checkbox|radio|file)$/) || control.closest('select') !== null;

function isSelectingIn(control: Element): boolean {
  const selection = getSelection();
  return selection !== null && !selection.isCollapsed && control.contains(selection.anchorNode);
}

export function recordPointer(signal: AbortSignal): void {
  // Described as the button goes down: by the click, the page may have redrawn or removed it.
  let pressed: { control: Element; element: SeenElement; x: number; y: number } | undefined;
  let enterAt = -Infinity;

  onUser('pointerdown', signal, ({ clientX: x, clientY: y }, target) => {
    const control = controlOf(target);
    const isBackground = control === document.body || control === document.documentElement;
    pressed = isBackground ? undefined : { control, element: see(control), x, y };
  });
  onUser('keydown', signal, ({ key, timeStamp }, target) => {
    if (key === 'Enter' && takesText(target)) enterAt = timeStamp;
  });

  onUser('click', signal, ({ detail, timeStamp }, target) => {
    const isByKeyboard = detail === 0;
    if (isByKeyboard && timeStamp - enterAt < IMPLIED_CLICK_MS) return;
    const control = isByKeyboard ? controlOf(target) : pressed?.control;
    if (!control || speaksByChanging(control) || (detail === 1 && isSelectingIn(control))) return;
    const element = isByKeyboard ? see(control) : pressed!.element;
    if (element.name || element.role !== 'generic') report({ kind: 'click', element });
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

import type { SeenElement, SentPageEvent } from '../../core/recording';
import { controlOf, isSecret } from '../describe';
import { inOnePass } from '../describe/pass';
import { isEditor, valueOf } from '../describe/state';
import { onUser, see, send, targetOf } from './seen';

const VALUE_LIMIT = 20_000;
const DRAG_PIXELS = 20;
const NOT_TYPED_INTO = /^(button|submit|reset|image|checkbox|radio|file)$/;

const report = (event: SentPageEvent): void => send('recording.event', { event, url: location.href });

const isInput = (element: Element, type: RegExp): element is HTMLInputElement =>
  element instanceof HTMLInputElement && type.test(element.type);

function takesText(element: Element): boolean {
  if (element instanceof HTMLInputElement) return !NOT_TYPED_INTO.test(element.type);
  return element instanceof HTMLTextAreaElement || inOnePass(() => isEditor(element));
}

/** A click on these is told by the change that it makes. */
const speaksByChanging = (control: Element): boolean =>
  isInput(control, /^(checkbox|radio|file)$/) || control.closest('select') !== null;

function listenToPointer(signal: AbortSignal): void {
  // Described as the button goes down: by the click, the page may have redrawn or removed it.
  let pressed: { control: Element; element: SeenElement; x: number; y: number } | undefined;
  let isInDrag = false;
  let enterAt = -Infinity;

  onUser('pointerdown', signal, ({ clientX: x, clientY: y }, target) => {
    const control = controlOf(target);
    const isBackground = control === document.body || control === document.documentElement;
    pressed = isBackground ? undefined : { control, element: see(control), x, y };
    isInDrag = false;
  });
  onUser('keydown', signal, ({ key, timeStamp }, target) => {
    if (key === 'Enter' && takesText(target)) enterAt = timeStamp;
  });
  onUser('click', signal, ({ detail, timeStamp }, target) => {
    // Enter in a field clicks the form's button, and the Enter has been recorded.
    if (isInDrag || (detail === 0 && timeStamp - enterAt < 200)) return;
    const control = detail === 0 ? controlOf(target) : pressed?.control;
    const isSelecting = !getSelection()?.isCollapsed && control?.contains(getSelection()!.anchorNode) && detail === 1;
    if (!control || speaksByChanging(control) || isSelecting) return;
    const element = detail === 0 ? see(control) : pressed!.element;
    if (element.name || element.role !== 'generic') report({ kind: 'click', element });
    // A label passes its click on to its control, which would be recorded again.
    if (detail > 0 && target.closest('label')) pressed = undefined;
  });
  onUser(
    'dblclick',
    signal,
    () => pressed && !takesText(pressed.control) && report({ kind: 'click', element: pressed.element, count: 2 }),
  );
  addEventListener(
    'contextmenu',
    ({ isTrusted, defaultPrevented }) => {
      // Only a page's own menu can be replayed.
      if (isTrusted && defaultPrevented && pressed)
        report({ kind: 'click', element: pressed.element, button: 'right' });
    },
    { signal },
  );

  const dropOn = (event: MouseEvent, target: Element): void => {
    if (!pressed || Math.hypot(event.clientX - pressed.x, event.clientY - pressed.y) < DRAG_PIXELS) return;
    const to = controlOf(target);
    if (to === pressed.control || takesText(pressed.control) || speaksByChanging(pressed.control)) return;
    if (event.type !== 'drop' && !getSelection()?.isCollapsed) return;
    isInDrag = true;
    report({ kind: 'drag', element: pressed.element, to: see(to) });
  };
  onUser('drop', signal, dropOn);
  onUser('pointerup', signal, dropOn);
}

function listenToFields(signal: AbortSignal): void {
  // Described once for each visit, as an editor's text would otherwise end up in its own description.
  let visited: { field: Element; element: SeenElement } | undefined;
  const seen = (field: Element): SeenElement =>
    (visited = visited?.field === field ? visited : { field, element: see(field) }).element;

  onUser('focusin', signal, (_, target) => {
    visited = undefined;
    // Asking now marks a password field for good, before "show password" can change its type.
    inOnePass(() => isSecret(target));
  });
  onUser('beforeinput', signal, (_, target) => takesText(target) && seen(target));
  const onInput = (event: Event): void => {
    const field = targetOf(event);
    // Scripts fire these for text as they format it; a list or a date picker that the user works fires them too.
    if (
      !field ||
      (!event.isTrusted &&
        !(field instanceof HTMLSelectElement) &&
        !isInput(field, /^(date|time|range|color|month|week|datetime-local)$/))
    )
      return;
    if (!event.isTrusted && !navigator.userActivation.isActive) return;
    const value = inOnePass(() => (isSecret(field) ? undefined : valueOf(field).slice(0, VALUE_LIMIT)));
    if (field instanceof HTMLSelectElement) report({ kind: 'select', element: seen(field), value: value ?? '' });
    else if (isInput(field, /^(checkbox|radio)$/))
      report({ kind: 'check', element: see(field), checked: field.checked });
    else if (isInput(field, /^file$/)) report({ kind: 'upload', element: see(field) });
    else if (takesText(field)) report({ kind: 'type', element: seen(field), value });
  };
  addEventListener('input', onInput, { capture: true, signal });

  onUser('keydown', signal, ({ key, ctrlKey, metaKey, isComposing, repeat }, target) => {
    if (isComposing || repeat) return;
    if (key === 'Escape') return report({ kind: 'key', key });
    if (!takesText(target)) return;
    const modifier = ctrlKey ? 'Control+' : metaKey ? 'Meta+' : '';
    const isOneLine = target instanceof HTMLInputElement;
    const picksFromList = /^Arrow(Up|Down)$/.test(key) && target.matches('[role=combobox], [aria-autocomplete]');
    if (picksFromList || (key === 'Enter' && (isOneLine || modifier)))
      report({ kind: 'key', key: modifier + key, element: seen(target) });
  });
  // Where Enter sends a message instead of breaking the line, the page has taken the key by the time it is released.
  let enter: { event: KeyboardEvent; element: SeenElement } | undefined;
  onUser('keydown', signal, (event, target) => {
    const isPlainEnter =
      event.key === 'Enter' && !event.shiftKey && !event.ctrlKey && !event.metaKey && !event.isComposing;
    enter =
      isPlainEnter && takesText(target) && !(target instanceof HTMLInputElement)
        ? { event, element: seen(target) }
        : undefined;
  });
  onUser('keyup', signal, (_, target) => {
    const wasSent = enter?.event.defaultPrevented && inOnePass(() => valueOf(target)).trim() === '';
    if (enter && wasSent) report({ kind: 'key', key: 'Enter', element: enter.element });
    enter = undefined;
  });
}

export function listenToUser(signal: AbortSignal): void {
  listenToPointer(signal);
  listenToFields(signal);
}

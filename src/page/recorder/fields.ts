import type { SeenElement } from '../../core/recording';
import { isSecret } from '../describe';
import { inOnePass } from '../describe/pass';
import { isEditor, valueOf } from '../describe/state';
import { onUser, report, see, targetOf } from './seen';

const VALUE_LIMIT = 20_000;
const NOT_TYPED_INTO = /^(button|submit|reset|image|checkbox|radio|file)$/;
const PICKED = /^(date|time|range|color|month|week|datetime-local)$/;

export function isInput(element: Element, type: RegExp): element is HTMLInputElement {
  return element instanceof HTMLInputElement && type.test(element.type);
}

export function takesText(element: Element): boolean {
  if (element instanceof HTMLInputElement) return !NOT_TYPED_INTO.test(element.type);
  return element instanceof HTMLTextAreaElement || inOnePass(() => isEditor(element));
}

let visited: { field: Element; element: SeenElement } | undefined;

/** Describes a field once for each visit: it is costly, and an editor's text would end up in its own description. */
export function seeField(field: Element): SeenElement {
  if (visited?.field !== field) visited = { field, element: see(field) };
  return visited.element;
}

/** A styled list or picker passes the user's choice on to the real control with an event of its own. */
function isUsersDoing(event: Event, field: Element): boolean {
  const isPicked = field instanceof HTMLSelectElement || isInput(field, PICKED);
  return event.isTrusted || (isPicked && navigator.userActivation.isActive);
}

function reportInput(event: Event): void {
  const field = targetOf(event);
  if (!field || !isUsersDoing(event, field)) return;
  const value = inOnePass(() => (isSecret(field) ? undefined : valueOf(field).slice(0, VALUE_LIMIT)));
  if (field instanceof HTMLSelectElement) {
    if (value) report({ kind: 'select', element: seeField(field), value });
  } else if (isInput(field, /^(checkbox|radio)$/))
    report({ kind: 'check', element: see(field), checked: field.checked });
  else if (isInput(field, /^file$/)) report({ kind: 'upload', element: see(field) });
  else if (takesText(field)) report({ kind: 'type', element: seeField(field), value });
}

export function recordFields(signal: AbortSignal): void {
  onUser('focusin', signal, (_, target) => {
    visited = undefined;
    // Asking now marks a password field for good, before "show password" can change its type.
    inOnePass(() => isSecret(target));
  });
  onUser('beforeinput', signal, (_, target) => takesText(target) && seeField(target));
  addEventListener('input', reportInput, { capture: true, signal });
  // A rich editor takes the keys itself, so the browser fires no input event.
  onUser('keyup', signal, ({ key }, target) => {
    const value = target instanceof HTMLElement && target.isContentEditable && inOnePass(() => valueOf(target));
    const isEdit = key.length === 1 || key === 'Backspace' || key === 'Delete';
    if (value && isEdit) report({ kind: 'type', element: seeField(target), value: value.slice(0, VALUE_LIMIT) });
  });
}

import { inOnePass } from '../describe/pass';
import { isEditor } from '../describe/state';

const NOT_TYPED_INTO = /^(button|submit|reset|image|checkbox|radio|file)$/;

export function isInput(element: Element, type: RegExp): element is HTMLInputElement {
  return element instanceof HTMLInputElement && type.test(element.type);
}

export function takesText(element: Element): boolean {
  if (element instanceof HTMLInputElement) return !NOT_TYPED_INTO.test(element.type);
  return element instanceof HTMLTextAreaElement || inOnePass(() => isEditor(element));
}

/** An editor as a whole, for any paragraph of it. */
export function hostOf(element: Element): Element {
  let host = element;
  while (isEditor(host) && host !== document.body && host.parentElement && isEditor(host.parentElement))
    host = host.parentElement;
  return host;
}

/** All the boxes of a code that takes one character in each, or else only the field itself. */
export function boxesOf(field: Element): Element[] {
  const isBox = (each: Element): boolean => each instanceof HTMLInputElement && each.maxLength === 1;
  const groups = isBox(field) ? [field.parentElement, field.parentElement?.parentElement] : [];
  const sets = groups.map((group) => [...(group?.querySelectorAll('input:not([type=hidden])') ?? [])]);
  return sets.findLast((boxes) => boxes.length > 2 && boxes.every(isBox)) ?? [field];
}

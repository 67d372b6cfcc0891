import type { PageElement } from '../../core/pages/element';
import { catalogue, truncate } from '../../lib/text';
import { labelOf } from './rank';

export const text = catalogue('elements', {
  notFound: 'Nothing on this page matches “{target}”. Check the name, or show the numbers and use one.',
  notFoundNear:
    'Nothing on this page matches “{target}”. The nearest: {nearest}. Name one of those, or use its number.',
  noNumber: 'No element on this page has the number {number}. The page may have changed: show the numbers again.',
  noSelector: 'Nothing on this page matches the selector {selector}.',
  tooFew: {
    one: 'Only one element matches “{target}”, so there is none at position {position}.',
    other: 'Only {count} elements match “{target}”, so there is none at position {position}.',
  },
  which: 'Which “{target}” do you mean?',
  whichOfMany: '{count} elements match “{target}”. Is it one of these?',

  none: 'None of these',
  noneChosen: 'No element was chosen for “{target}”. Name its row or section too, or use its number.',
});

/** An element as a person can tell it from its twins. */
export function describeElement(element: PageElement): string {
  const name = truncate(labelOf(element), 50);
  const place = element.context && element.context !== labelOf(element) ? ` – ${truncate(element.context, 50)}` : '';
  return `${name ? `“${name}” ` : ''}${element.role} #${element.ref}${place}`;
}

import type { Dataset } from '../../core/knowledge/reader';
import { textOf, tidy } from './blocks';
import { BUSY, type Found, saysLoading } from './rows';
import { drawnChildren } from './visible-copy';

const LEVELS_AROUND = 4;
const LONGEST_CAPTION = 160;
const MOST_CAPTIONS = 40;
const PAGER = '[class*=pagina i], [class*=pager i], [class*=paging i], [aria-label*=pagina i]';

/** The part of the page that belongs to a list: a few levels up, short of any other table. */
function surroundingsOf({ root }: Found, others: Element[]): Element {
  let around = root;
  for (let level = 0; level < LEVELS_AROUND; level++) {
    const above = around.parentElement;
    if (!above || others.some((other) => above.contains(other) && !other.contains(root) && !root.contains(other)))
      break;
    around = above;
  }
  return around;
}

export function captionsOf(found: Found, others: Element[]): Dataset['captions'] {
  const rows = new Set(found.elements);
  const captions: Dataset['captions'] = [];
  const visit = (element: Element): void => {
    if (rows.has(element) || captions.length >= MOST_CAPTIONS) return;
    const own = [...element.childNodes].flatMap((node) => (node instanceof Text ? tidy(node.data) : []));
    const isShort = !element.contains(found.elements[0] ?? null) && element.textContent.length < 4 * LONGEST_CAPTION;
    for (const text of new Set(isShort ? [textOf(element), ...own] : own)) {
      if (text.length <= LONGEST_CAPTION && /\d/.test(text) && /[\p{L}/]/u.test(text))
        captions.push({ text, isInPager: element.closest(PAGER) !== null });
    }
    for (const child of element.children) visit(child);
  };
  visit(surroundingsOf(found, others));
  return captions;
}

export const parentOf = (element: Element): Element | undefined =>
  element.assignedSlot ?? element.parentElement ?? (element.parentNode as ShadowRoot | null)?.host;

/** Whether a live element shows a spinner or says that it is loading. `skip` names the rows, which may say anything. */
export function showsLoading(element: Element, skip: (element: Element) => boolean = () => false): boolean {
  if (skip(element) || !element.checkVisibility({ visibilityProperty: true, opacityProperty: true })) return false;
  if (element.matches(BUSY)) return true;
  return [...drawnChildren(element)].some((child) =>
    child instanceof Element ? showsLoading(child, skip) : child instanceof Text && saysLoading(child.data.trim()),
  );
}

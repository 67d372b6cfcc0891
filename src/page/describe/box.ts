import { childrenOf, isElement, nearest, parentOf, styleOf, tidy } from './dom';
import { type Drawn, drawn } from './drawn';
import { nameOf } from './name';
import { certainRole, writtenRole } from './role';
import { isEditor } from './state';

/** More words than this are a page, not the setting of one control. */
const BOX_LIMIT = 700;
const PARTS_READ = 1500;
const SELF_CONTAINED = new Set(['section', 'article', 'aside', 'li', 'tr', 'main', 'nav', 'header', 'body']);

/** Everything drawn in a part of the page, as far as it is cheap to read. */
export function partsIn(root: Element): Drawn[] {
  const parts: Drawn[] = [];
  const visit = (part: Drawn): void => {
    if (!part.isRendered || parts.length >= PARTS_READ) return;
    parts.push(part);
    if (part.tag !== 'select' && !isEditor(part.element)) part.children.forEach(visit);
  };
  visit(drawn(root));
  return parts;
}

export const isButton = (part: Drawn): boolean => certainRole(part) === 'button' && part.tag !== 'summary';

/** A line for each block. Reading stops soon after the limit, so a longer text shows that there was more. */
export function linesOf(root: Element): string[] {
  let words = '';
  let read = 0;
  const visit = (element: Element): void => {
    const part = drawn(element);
    if (!part.isRendered || part.isInvisible || part.tag === 'nav' || certainRole(part)) return;
    const edge = part.isInline ? '' : /^(?:td|th|dd|dt)$/.test(part.tag) ? ' ' : '\n';
    words += edge;
    for (const node of childrenOf(element)) {
      if (words.length > BOX_LIMIT * 2 || ++read > PARTS_READ) return;
      if (isElement(node)) visit(node);
      else if (node instanceof Text) words += node.data.replace(/\s+/g, ' ').slice(0, BOX_LIMIT * 2);
    }
    words += edge;
  };
  visit(root);
  return words.split('\n').map(tidy).filter(Boolean);
}

const isSmall = (element: Element): boolean => linesOf(element).join(' ').length <= BOX_LIMIT;

const isMarkedAsDialog = (part: Drawn): boolean =>
  /^(?:alert)?dialog$/.test(writtenRole(part) ?? part.tag) || part.attribute('aria-modal') === 'true';

/** Many dialogs are only a box that floats over the page. So are site headers, which hold links. */
function floats(element: Element): boolean {
  if (styleOf(element).position !== 'fixed' || !isSmall(element)) return false;
  return partsIn(element).filter((part) => certainRole(part) === 'link').length <= 3;
}

export const dialogAround = (control: Element): Element | undefined =>
  nearest(parentOf(control), (each) => isMarkedAsDialog(drawn(each))) ?? nearest(parentOf(control), floats);

/** One form may hold a whole table, with the same button in every row. */
function ownRow(control: Element, form: HTMLFormElement): Element | undefined {
  const row = nearest(control, (each) => each === form || /^(?:tr|li)$/.test(drawn(each).tag));
  const name = nameOf(control, 'button');
  const isTwin = (part: Drawn): boolean =>
    part.element !== control && isButton(part) && nameOf(part.element, 'button') === name;
  return row !== form && partsIn(form).some(isTwin) ? row : undefined;
}

/** The largest part of the page around a control that is still about it: small, and with no other form. */
export function cardAround(control: Element, form: HTMLFormElement | null): Element {
  let card = form ? (ownRow(control, form) ?? form) : control;
  for (let above = parentOf(card); above && !SELF_CONTAINED.has(drawn(card).tag); above = parentOf(card)) {
    if (partsIn(above).some(({ tag, element }) => tag === 'form' && element !== form)) break;
    // A form of nothing but a button is explained by what precedes it, however long that is.
    if (!isSmall(above) && (!form || linesOf(card).length > 0)) break;
    card = above;
  }
  return card;
}

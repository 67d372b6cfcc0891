import { OWN_MARK } from '../describe/dom';

/** Code, media and whatever holds a typed value. */
const NEVER_READ = new Set(
  'script style noscript template svg canvas video audio iframe frame object embed input textarea select'.split(' '),
);

/** Says how the live page lays an element out, which its tag alone does not. */
export const BLOCK_MARK = 'data-deckhand-block';

/** The children as they are drawn: through shadow roots and slots. */
export function drawnChildren(node: Node): Iterable<Node> {
  if (node instanceof HTMLSlotElement && node.assignedNodes().length > 0) return node.assignedNodes();
  const mayHideARoot = node instanceof HTMLElement && node.localName.includes('-');
  const root = mayHideARoot ? chrome.dom.openOrClosedShadowRoot(node) : (node as Element).shadowRoot;
  return (root ?? node).childNodes;
}

export function isRead(element: Element, style: CSSStyleDeclaration): boolean {
  if (NEVER_READ.has(element.localName) || element.hasAttribute(OWN_MARK)) return false;
  if (style.display === 'none') return false;
  if (style.position !== 'absolute' && style.position !== 'fixed') return true;
  // Parked off the page, or clipped to a dot.
  const { right, width, height } = element.getBoundingClientRect();
  return right + scrollX > -500 && (style.overflow === 'visible' || width > 1 || height > 1);
}

const originals = new WeakMap<Element, Element>();

/** The page's own element that a copied one stands for. */
export const originalOf = (copy: Element): Element => originals.get(copy) ?? document.body;

type Skip = (element: Element) => boolean;

function copyNodes(nodes: Iterable<Node>, to: Element, showsText: boolean, skip?: Skip): void {
  const inert = to.ownerDocument;
  for (const child of nodes) {
    if (child instanceof Text && showsText) to.append(child.data);
    if (!(child instanceof Element) || skip?.(child)) continue;
    const style = getComputedStyle(child);
    if (!isRead(child, style)) continue;
    const copy = inert.importNode(child, false);
    if (!/^(inline|contents|ruby|math)$/.test(style.display)) copy.setAttribute(BLOCK_MARK, style.display);
    if (child instanceof HTMLAnchorElement && child.href) copy.setAttribute('href', child.href);
    if (child instanceof HTMLImageElement && child.src) copy.setAttribute('src', child.currentSrc || child.src);
    to.append(copy);
    originals.set(copy, child);
    copyNodes(drawnChildren(child), copy, style.visibility === 'visible' && style.fontSize !== '0px', skip);
  }
}

/**
 * An inert copy of what the page shows. Text that the user cannot see is a common carrier of instructions for
 * models, and Defuddle would fall back on it when a page is short.
 */
export function visibleCopy(): Document {
  const copy = document.implementation.createHTMLDocument(document.title);
  for (const meta of document.querySelectorAll('head meta[name], head meta[property]')) {
    copy.head.append(copy.importNode(meta));
  }
  copyNodes(drawnChildren(document.body ?? document.documentElement), copy.body, true);
  return copy;
}

/** The same for one element, without the parts that `skip` names. */
export function visibleCopyOf(element: Element, skip: Skip): Element | null {
  const { body } = document.implementation.createHTMLDocument();
  copyNodes([element], body, true, skip);
  return body.firstElementChild;
}

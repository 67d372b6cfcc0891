import { type Drawn, drawn, OWN_MARK, shadowOf } from './drawn';
import { perPass } from './pass';

export { isElement, OWN_MARK, shadowOf } from './drawn';

export const styleOf = (element: Element): CSSStyleDeclaration => drawn(element).style;
export const isRendered = (element: Element): boolean => drawn(element).isRendered;
export const childrenOf = (element: Element): Node[] => drawn(element).childNodes;
export const parentOf = (element: Element): Element | null => drawn(element).parent?.element ?? null;

/** Most text needs no change, and matching each single space would be most of the cost. */
export const collapseSpaces = (text: string): string => text.replace(/\s\s+|[^\S ]/g, ' ');

export const tidy = (text: string): string =>
  (/\s\s|[^\S ]|[\u200b\u00ad]/.test(text) ? collapseSpaces(text.replace(/[\u200b\u00ad]/g, '')) : text).trim();

/** The element itself or its nearest drawn ancestor that passes a test. */
export function nearest(element: Element | null, test: (candidate: Element) => boolean): Element | undefined {
  for (let each = element && drawn(element); each; each = each.parent) if (test(each.element)) return each.element;
  return undefined;
}

export const holds = (outer: Element, inner: Element | null): boolean => !!nearest(inner, (each) => each === outer);

export function activeElement(): Element | null {
  let active = document.activeElement;
  for (let inner = active; inner; inner = shadowOf(inner)?.activeElement ?? null) active = inner;
  return active;
}

/** The document and every shadow root in it. */
export function allRoots(root: Document | ShadowRoot = document): (Document | ShadowRoot)[] {
  const roots = [root];
  for (const element of root.querySelectorAll('*')) {
    const shadow = shadowOf(element);
    if (shadow && !element.hasAttribute(OWN_MARK)) roots.push(...allRoots(shadow));
  }
  return roots;
}

/** `element.labels` searches the whole document each time, which is quadratic on a long form. */
const labelsByControl = perPass((root: Document | ShadowRoot) =>
  Map.groupBy(root.querySelectorAll('label'), (label): Element | null => label.control),
);

export function labelsOf(element: Element): HTMLLabelElement[] {
  if (!('labels' in element) || !element.isConnected) return [];
  return labelsByControl(element.getRootNode() as Document | ShadowRoot).get(element) ?? [];
}

export function referredBy(referrer: Drawn, attribute: string): Element[] {
  const ids = referrer.attribute(attribute);
  if (!ids || !referrer.element.isConnected) return [];
  const root = referrer.element.getRootNode() as Document | ShadowRoot;
  return ids.split(/\s+/).flatMap((id) => root.getElementById(id) ?? []);
}

import { perPass } from './pass';

/** The host of anything that Deckhand draws carries this attribute, which keeps it out of the index. */
export const OWN_MARK = 'data-deckhand';

const SHADOW_HOSTS = /^(?:div|span|section|article|aside|blockquote|body|footer|header|main|nav|p|h[1-6])$|-/;
const NEVER_SHOWN = new Set(['script', 'style', 'noscript', 'template', 'head', 'title', 'desc', 'defs', 'datalist']);

/** What is asked of one element many times in a pass. Each read of the DOM costs far more than a field does. */
interface Facts {
  style: CSSStyleDeclaration;
  attributes: string[];
  display?: string;
  isInvisible?: boolean;
  isRendered?: boolean;
  shadow?: ShadowRoot | null;
}

const factsOf = perPass((element: Element): Facts => ({
  style: getComputedStyle(element),
  attributes: element.getAttributeNames(),
}));

export const styleOf = (element: Element): CSSStyleDeclaration => factsOf(element).style;
export const attributesOf = (element: Element): string[] => factsOf(element).attributes;
export const attributeOf = (element: Element, name: string): string | null =>
  attributesOf(element).includes(name) ? element.getAttribute(name) : null;
export const displayOf = (element: Element): string => (factsOf(element).display ??= styleOf(element).display);
export const isInvisible = (element: Element): boolean =>
  (factsOf(element).isInvisible ??= styleOf(element).visibility !== 'visible');
export const isElement = (node: Node): node is Element => node.nodeType === Node.ELEMENT_NODE;
export const tidy = (text: string): string =>
  text
    .replace(/[\u200b\u00ad]/g, '')
    .replace(/\s+/g, ' ')
    .trim();

export function shadowOf(element: Element): ShadowRoot | null {
  if (!SHADOW_HOSTS.test(element.localName) || !(element instanceof HTMLElement)) return null;
  const facts = factsOf(element);
  if (facts.shadow === undefined) facts.shadow = chrome.dom.openOrClosedShadowRoot(element) ?? null;
  return facts.shadow;
}

/** What a slot or a closed `details` draws in place of its own children. */
function standInsFor(element: Element): Node[] | undefined {
  if (element instanceof HTMLDetailsElement && !element.open) return [...element.querySelectorAll(':scope > summary')];
  const assigned = element instanceof HTMLSlotElement ? element.assignedNodes() : undefined;
  return assigned?.length ? assigned : undefined;
}

/** An element's children as they are drawn, through its shadow root if it has one. */
export function childrenOf(element: Element): Node[] {
  const children: Node[] = [];
  for (let child = (shadowOf(element) ?? element).firstChild; child; child = child.nextSibling) children.push(child);
  return standInsFor(element) ?? children;
}

export function childElementsOf(element: Element): Element[] {
  const children: Element[] = [];
  const parent = shadowOf(element) ?? element;
  for (let child = parent.firstElementChild; child; child = child.nextElementSibling) children.push(child);
  return standInsFor(element)?.filter(isElement) ?? children;
}

export const parentOf = perPass((element: Element): Element | null => {
  const parent = element.parentNode;
  if (!parent || !isElement(parent)) return parent instanceof ShadowRoot ? parent.host : null;
  // `assignedSlot` is null for a closed root, so the slots are asked instead.
  const slots = shadowOf(parent)?.querySelectorAll('slot');
  return (slots && [...slots].find((slot) => slot.assignedElements().includes(element))) ?? parent;
});

/** The element itself or its nearest drawn ancestor that passes a test. */
export function nearest(element: Element | null, test: (candidate: Element) => boolean): Element | undefined {
  for (let current = element; current; current = parentOf(current)) if (test(current)) return current;
  return undefined;
}

export const holds = (outer: Element, inner: Element | null): boolean => !!nearest(inner, (each) => each === outer);

/** False for an element that is not drawn, and none of whose descendants can be. */
export const isRendered = (element: Element): boolean =>
  (factsOf(element).isRendered ??=
    !NEVER_SHOWN.has(element.localName) &&
    displayOf(element) !== 'none' &&
    attributeOf(element, OWN_MARK) === null &&
    attributeOf(element, 'hidden') !== 'until-found');

export const isInline = (element: Element): boolean => /^(?:inline|contents)$/.test(displayOf(element));

export function activeElement(): Element | null {
  let active = document.activeElement;
  while (active && shadowOf(active)?.activeElement) active = shadowOf(active)!.activeElement;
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

export function referredBy(element: Element, attribute: string): Element[] {
  const ids = attributeOf(element, attribute);
  if (!ids || !element.isConnected) return [];
  const root = element.getRootNode() as Document | ShadowRoot;
  return ids.split(/\s+/).flatMap((id) => root.getElementById(id) ?? []);
}

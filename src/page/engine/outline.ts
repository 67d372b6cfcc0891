import type { Outline, OutlineAttribute, OutlineElement } from '../../core/pages/outline';
import { childrenOf, isElement, OWN_MARK, styleOf } from '../describe/dom';
import { tagOf } from '../describe/drawn';
import { inOnePass } from '../describe/pass';
import { isSecret, isTextField } from '../describe/state';
import { numberOf } from './numbers';

const MAX_ELEMENTS = 12_000;
const MAX_HIDDEN = 3000;
const LONG_LIST = 150;
const LIST_ENDS = 30;
const MAX_TEXT = 6000;
const SKIPPED = /^(?:script|style|noscript|template|title|desc|defs|datalist|link|meta)$/;
const KEPT =
  /^(?:id|for|class|role|title|alt|href|rel|type|placeholder|open|target|data-(?:icon|(?:turbo-)?method)|aria-(?:label|labelledby|controls|expanded|selected|pressed|current|haspopup|hidden|autocomplete|valuenow))$/;

const keys = new WeakMap<Element, number>();
const outlined = new Map<number, WeakRef<Element>>();
// Each document counts from a place of its own, so that a key means nothing in any other.
let nextKey = Math.floor(Math.random() * 2 ** 28) * 2 ** 24;

function keyOf(element: Element): number {
  const key = keys.get(element) ?? nextKey++;
  keys.set(element, key);
  outlined.set(key, new WeakRef(element));
  return key;
}

export const outlinedElement = (key: number): Element | undefined => outlined.get(key)?.deref();

function appearance(element: Element): Partial<OutlineElement> {
  const style = styleOf(element);
  const { x, y, width, height } = element.getBoundingClientRect();
  const hasNoBox = style.display === 'contents';
  const clips = style.overflow !== 'visible' && !hasNoBox;
  const isFoldedAway = (width < 1 || height < 1) && clips && !('labels' in element) && element !== document.body;
  const isDrawn = hasNoBox || element.checkVisibility({ visibilityProperty: true });
  if (!isDrawn || isFoldedAway) return {};
  const fill = element instanceof SVGGeometryElement ? style.fill : style.backgroundColor;
  const picture =
    element.getAttribute('src') ??
    element.querySelector(':scope > use')?.getAttribute('href') ??
    style.content + style.backgroundImage;
  const inheritsPointer = element.parentElement && styleOf(element.parentElement).cursor === 'pointer';
  return {
    box: { x: Math.round(x), y: Math.round(y), width: Math.round(width), height: Math.round(height) },
    pointer: (style.cursor === 'pointer' && !inheritsPointer) || undefined,
    floating: /fixed|absolute/.test(style.position) || undefined,
    image: /([\w-]{1,40})\.(?:png|svg|gif|jpe?g|webp)\b|^#([\w-]+)$/.exec(picture.slice(0, 300))?.slice(1).join(''),
    fill: /^rgb\(/.test(fill) ? fill : undefined,
  };
}

function describe(element: Element, parent: number): OutlineElement {
  const attributes: OutlineElement['attributes'] = {};
  for (const name of element.getAttributeNames())
    if (KEPT.test(name)) attributes[name as OutlineAttribute] = element.getAttribute(name)?.slice(0, 200);
  const showsValue = isTextField(element) && !isSecret(element) && !/^(?:hidden|checkbox|radio)$/.test(element.type);
  return {
    parent,
    key: keyOf(element),
    ref: numberOf(element),
    tag: tagOf(element),
    attributes,
    inline: (/^(?:inline|contents)/.test(styleOf(element).display) && element.localName !== 'br') || undefined,
    value: showsValue ? element.value.slice(0, MAX_TEXT) : undefined,
  };
}

/** White space between two blocks is not drawn. */
const followsInline = ({ previousElementSibling: before }: Text): boolean =>
  before !== null && styleOf(before).display.startsWith('inline');

/** The whole document as it is drawn, with what closed tabs, sections and menus hold. */
export function outline(brief = false): Outline {
  const items: Outline = [];
  let hidden = 0;
  outlined.clear();

  function visit(element: Element, parent: number, isParentShown: boolean): void {
    if (SKIPPED.test(element.localName) || element.hasAttribute(OWN_MARK) || outlined.size >= MAX_ELEMENTS) return;
    const looks = isParentShown ? appearance(element) : {};
    if (!looks.box && hidden++ > MAX_HIDDEN) return;
    const position = items.push({ ...describe(element, parent), ...looks }) - 1;
    // A list's options are in the index, and a field's value is not text of the page.
    if (element.matches('textarea, select')) return;
    const children = element.localName === 'details' ? [...element.childNodes] : childrenOf(element);
    const isCut = brief && children.length > LONG_LIST;
    for (const child of isCut ? children.toSpliced(LIST_ENDS, children.length - 2 * LIST_ENDS) : children) {
      if (isElement(child)) visit(child, position, Boolean(looks.box));
      else if (child instanceof Text && (child.data.trim() || followsInline(child)))
        items.push({ parent: position, text: child.data.slice(0, MAX_TEXT).replace(/\s+/g, ' ') });
    }
  }

  if (document.body) inOnePass(() => visit(document.body, -1, true));
  return items;
}

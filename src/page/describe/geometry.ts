import { isElement, labelsOf } from './dom';
import { type Drawn, drawn } from './drawn';
import { perPass } from './pass';

const hasArea = (box: DOMRect): boolean => box.width > 0 && box.height > 0;

const imageOf = (area: Element): Element | undefined =>
  [...document.images].find((image) => image.useMap === `#${area.closest('map')?.name}`);

/** A small box about the middle of an image map's area. */
function areaBox(area: HTMLAreaElement): DOMRect {
  const image = imageOf(area)?.getBoundingClientRect() ?? new DOMRect();
  const numbers = area.coords.split(/[\s,]+/).map(Number);
  if (numbers.length < 3) return image;
  const corners = /^circ/i.test(area.shape) ? numbers.slice(0, 2) : numbers;
  const mean = (axis: number): number =>
    corners.reduce((sum, value, i) => sum + (i % 2 === axis ? value : 0), 0) / (corners.length / 2);
  return new DOMRect(image.x + mean(0) - 2, image.y + mean(1) - 2, 4, 4);
}

/** One with no area of its own, such as a link around a float, is where its content is. */
function measure(part: Drawn): DOMRect {
  const { element } = part;
  if (part.tag === 'area' && element instanceof HTMLAreaElement) return areaBox(element);
  const box = element.getBoundingClientRect();
  if (hasArea(box) || !part.isRendered || part.style.overflow !== 'visible') return box;
  for (const child of part.childNodes) {
    const inner = isElement(child) ? boxOf(child) : textBox(child);
    if (hasArea(inner)) return inner;
  }
  return box;
}

/** Where an element is drawn. */
export function boxOf(element: Element): DOMRect {
  const part = drawn(element);
  return (part.box ??= measure(part));
}

function textBox(node: Node): DOMRect {
  const range = new Range();
  range.selectNode(node);
  return range.getBoundingClientRect();
}

export function isVisible(element: Element): boolean {
  return hasArea(boxOf(element)) && !drawn(element).isInvisible;
}

function isTuckedAway(element: Element): boolean {
  const { width, right } = boxOf(element);
  return !isVisible(element) || width <= 2 || right + scrollX < 0;
}

/** A terminal or a code editor takes keys in an unseen field, within the box that shows the text. */
function editorAround(field: HTMLTextAreaElement): Element | undefined {
  if (field.tabIndex < 0 || !field.checkVisibility({ visibilityProperty: true })) return undefined;
  const editor = field.parentElement?.parentElement;
  return editor && !editor.matches('body, html, form') && !editor.querySelector('input, button') ? editor : undefined;
}

/** What the user sees and clicks for a control: a restyled checkbox hides its input and shows its label. */
export function faceOf(element: Element): Element {
  if (element instanceof HTMLTextAreaElement) return (isTuckedAway(element) && editorAround(element)) || element;
  if (!(element instanceof HTMLInputElement) || !/^(?:checkbox|radio|file)$/.test(element.type)) return element;
  return (isTuckedAway(element) && labelsOf(element).find(isVisible)) || element;
}

/** The element to scroll to. */
export const anchorOf = (face: Element): Element => (face instanceof HTMLAreaElement && imageOf(face)) || face;

const viewport = perPass((_: null) => ({ width: innerWidth, height: innerHeight }));

export function isInViewport(box: DOMRect): boolean {
  const { width, height } = viewport(null);
  return box.top < height && box.bottom > 0 && box.right > 0 && box.left < width && hasArea(box);
}

export function canScroll(element: Element, axis?: 'x' | 'y', { style } = drawn(element)): boolean {
  if (style.overflow === 'visible') return false;
  const down = /auto|scroll/.test(style.overflowY) && element.scrollHeight > element.clientHeight + 1;
  const across = /auto|scroll/.test(style.overflowX) && element.scrollWidth > element.clientWidth + 1;
  return axis ? { x: across, y: down }[axis] : down || across;
}

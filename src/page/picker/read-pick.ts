import type { PickedElement } from '../../core/integrations/picker';
import { describeElement, isSecret } from '../describe';
import { sourceClasses } from './classes';
import { briefName, selectorOf, testIdAttribute } from './selector';

const LANDMARKS =
  'main,nav,header,footer,aside,form,dialog,search,section[aria-label],[role=main],[role=navigation],[role=banner],[role=contentinfo],[role=complementary],[role=search],[role=form],[role=region],[role=dialog]';
/** Marks that frameworks add as they build or run. */
const GENERATED_ATTRIBUTE = /^(data-v-|data-astro-cid-|_ng|ng-reflect-)/;
const MOST = { ancestors: 5, classes: 20, attributes: 40, characters: 1000 };

const cut = (text: string): string => text.slice(0, MOST.characters);

export function parentOf(element: Element): Element | undefined {
  return element.parentElement ?? (element.parentNode instanceof ShadowRoot ? element.parentNode.host : undefined);
}

function ancestorsOf(element: Element): Element[] {
  const parent = parentOf(element);
  return parent && parent !== document.documentElement ? [parent, ...ancestorsOf(parent)] : [];
}

function pathTo(node: Node): number[] {
  if (node instanceof ShadowRoot) return [...pathTo(node.host), -1];
  const parent = node.parentNode;
  return parent ? [...pathTo(parent), [...parent.children].indexOf(node as Element)] : [];
}

function attributesOf(element: Element, classes: string[]): PickedElement['attributes'] {
  const hidesValue =
    isSecret(element) ||
    /token|secret|key|passw/i.test(`${element.getAttribute('name')} ${element.getAttribute('id')}`);
  return [...element.attributes]
    .filter(({ name }) => !GENERATED_ATTRIBUTE.test(name) && (name !== 'class' || classes.length > 0))
    .slice(0, MOST.attributes)
    .map(({ name, value }) => {
      const shown = name === 'class' ? classes.join(' ') : name === 'value' && hidesValue ? '[redacted]' : value;
      return [name.slice(0, 200), cut(shown)];
    });
}

function areaOf({ x, y, width, height }: DOMRect): PickedElement['area'] {
  let view: Window = window;
  for (; view !== view.parent; view = view.parent) {
    // Null in a frame from another origin.
    const frame = view.frameElement;
    if (!frame) return undefined;
    const box = frame.getBoundingClientRect();
    [x, y] = [x + box.x + frame.clientLeft, y + box.y + frame.clientTop];
  }
  const { innerWidth, innerHeight } = view;
  return { x: x / innerWidth, y: y / innerHeight, width: width / innerWidth, height: height / innerHeight };
}

export function readPick(element: Element): PickedElement {
  const attribute = (name: string | undefined): string | undefined =>
    cut((name && element.getAttribute(name)) ?? '') || undefined;
  const ancestors = ancestorsOf(element);
  const landmark = ancestors.find((ancestor) => ancestor.matches(LANDMARKS));
  const classes = sourceClasses(element.classList).slice(0, MOST.classes).map(cut);
  const box = element.getBoundingClientRect();
  const text = element instanceof HTMLElement ? element.innerText : element.textContent;
  return {
    element: {
      selector: cut(selectorOf(element)),
      tag: cut(element.localName),
      id: attribute('id'),
      testId: attribute(testIdAttribute(element)),
      role: attribute('role') ?? describeElement(element).role,
      ariaLabel: attribute('aria-label'),
      classes,
      text: cut((text ?? '').replace(/\s+/g, ' ')),
      landmark: landmark && cut(landmark.getAttribute('role') ?? landmark.localName),
      ancestors: ancestors.slice(0, MOST.ancestors).map(briefName).map(cut),
      bounds: {
        x: Math.round(box.x),
        y: Math.round(box.y),
        width: Math.round(box.width),
        height: Math.round(box.height),
      },
      inShadow: element.getRootNode() instanceof ShadowRoot,
    },
    attributes: attributesOf(element, classes),
    path: pathTo(element),
    area: areaOf(box),
  };
}

import type { RunContext } from '../../core/actions/action';
import type { PageElement, PageIndex } from '../../core/pages/element';
import type { Outline, OutlineElement } from '../../core/pages/outline';
import { hintsOf } from './rank';

const MAX_TEXT = 6000;

/** An element with its place in the page: what the index alone does not tell. */
export interface Part extends Omit<OutlineElement, 'parent'> {
  parent?: Part;
  children: Part[];
  content: (Part | string)[];
  /** Its position in document order, and that of its last descendant. */
  order: number;
  last: number;
  /** What it shows, a line for each block; for a hidden part, what it would show. */
  text: string;
  /** Present where it is interactive. */
  control?: PageElement;
}

export interface Page {
  index: PageIndex;
  parts: Part[];
}

export const isShown = (part: Part): boolean => part.box !== undefined;
export const roleOf = (part: Part): string => part.attributes.role ?? part.control?.role ?? '';
export const holds = (outer: Part, inner: Part): boolean => outer.order <= inner.order && inner.order <= outer.last;
export const hasOwnText = (part: Part): boolean => part.content.some((item) => typeof item === 'string' && item.trim());
export const shownParts = (page: Page): Part[] => page.parts.filter(isShown);

/** The part itself, then its ancestors. */
export function lineage(part: Part): Part[] {
  const line = [part];
  for (let above = part.parent; above; above = above.parent) line.push(above);
  return line;
}

/** The part itself, then its descendants. */
export const subtree = (part: Part): Part[] => [part, ...part.children.flatMap(subtree)];

export const commonAncestor = (a: Part, b: Part): Part | undefined => lineage(a).find((part) => holds(part, b));

/** Of parts in document order, those that hold none of the others. */
export const innermost = (parts: Part[]): Part[] =>
  parts.filter((part, i) => {
    const next = parts[i + 1];
    return !next || !holds(part, next);
  });

/** The same element in a later look at the page. */
export const again = (page: Page, part: Part): Part | undefined =>
  page.parts.find(({ key }) => key === part.key) ??
  page.parts.find(({ control }) => control && control.ref === part.ref && control.pageId === part.control?.pageId);

const tidy = (text: string): string =>
  text
    .replace(/[^\S\n]+/g, ' ')
    .replace(/ ?\n\s*/g, '\n')
    .trim();

/** The text of each part before tidying: a space at its edge still parts it from its neighbour. */
const untidied = new WeakMap<Part, string>();

function joined(content: (Part | string)[], shownOnly: boolean): string {
  const pieces = content.map((item) => {
    if (typeof item === 'string') return item;
    if (item.tag === 'select' || (shownOnly && !isShown(item))) return ' ';
    const words = untidied.get(item) ?? '';
    return !item.inline ? `\n${words}\n` : item.control ? ` ${words} ` : words;
  });
  return pieces
    .join('')
    .replace(/\s*\n\s*/g, '\n')
    .slice(0, MAX_TEXT);
}

export const textOfContent = (content: (Part | string)[], shownOnly: boolean): string =>
  tidy(joined(content, shownOnly));

export function buildPage(index: PageIndex, outlines: Outline[]): Page {
  const controls = new Map(index.elements.map((element) => [element.ref, element]));
  const parts: Part[] = [];
  const isFrame = (item: Outline[number]): boolean => 'tag' in item && item.tag === 'iframe' && item.box !== undefined;
  const waiting = [...outlines];
  // Where it is plain which frame is which, each stands in its place, so that an editor in one belongs to the form around it.
  const nests = outlines.flat().filter(isFrame).length === outlines.length - 1;
  const add = (outline: Outline, host?: Part): void => {
    const made = new Map<number, Part>();
    outline.forEach((item, position) => {
      const parent = made.get(item.parent) ?? host;
      if ('text' in item) return void parent?.content.push(item.text);
      const order = parts.length;
      const part: Part = {
        ...item,
        parent,
        children: [],
        content: [],
        order,
        last: order,
        text: '',
        control: controls.get(item.ref ?? 0),
      };
      parent?.children.push(part);
      parent?.content.push(part);
      parts.push(part);
      made.set(position, part);
      if (nests && isFrame(item)) add(waiting.shift() ?? [], part);
    });
  };
  for (let outline = waiting.shift(); outline; outline = waiting.shift()) add(outline);
  for (const part of parts.toReversed()) {
    part.last = part.children.at(-1)?.last ?? part.order;
    const words = joined(part.content, isShown(part));
    untidied.set(part, words);
    part.text = tidy(words);
  }
  return { index, parts };
}

/** Controls as a tree of their own, each in a row with its context: for those that no outline has been read for. */
export function outlineOf(elements: PageElement[]): Outline {
  const box = { x: 0, y: 0, width: 100, height: 100 };
  return elements.flatMap((element, i): Outline => {
    const { ref, tag, type, name, context = '', locators } = element;
    const attributes = { type, id: hintsOf(element).join(' '), placeholder: locators.placeholder };
    return [
      { parent: -1, key: -2 * ref, tag: 'li', attributes: {}, box },
      { parent: 3 * i, text: context },
      {
        parent: 3 * i,
        key: 1 - 2 * ref,
        ref,
        tag,
        attributes: { ...attributes, 'aria-label': name || undefined },
        box,
      },
    ];
  });
}

export async function lookAt(tabId: number, { services, signal }: RunContext): Promise<Page> {
  const index = await services.pages.index(tabId, signal);
  return buildPage(index, await services.pages.outline(tabId, signal));
}

/** The page's title and text, with what its fields hold. */
export const allSaidBy = ({ index, parts }: Page): string =>
  [index.title, parts[0]?.text, ...parts.flatMap(({ value }) => value ?? [])].join(' ');

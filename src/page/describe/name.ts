import {
  attributeOf,
  childrenOf,
  isElement,
  isInline,
  isInvisible,
  isRendered,
  labelsOf,
  referredBy,
  shadowOf,
  tidy,
} from './dom';
import { holdsValue } from './role';

const NAME_LIMIT = 300;
const NODES_READ = 600;
/** What these hold is a value, which may be secret, or a fallback that is never drawn. */
const OPAQUE = new Set(['select', 'textarea', 'input', 'iframe', 'video', 'audio', 'canvas']);
const BUTTON_DEFAULTS: Record<string, string> = { submit: 'Submit', reset: 'Reset', image: 'Submit', button: '' };

const attribute = (element: Element, name: string): string => attributeOf(element, name)?.trim() ?? '';

/** The words that stand in for an element's content. */
function alternativeOf(element: Element): string {
  const label = attribute(element, 'aria-label');
  if (label) return label;
  const tag = element.localName;
  if (tag === 'img' || tag === 'area') return attribute(element, 'alt') || attribute(element, 'title');
  return tag === 'svg' ? (element.querySelector('title')?.textContent ?? '') : '';
}

/**
 * The words that an element shows, up to about `limit` characters, without those of `skip`. This is the standard
 * name from content, but it also sees into closed shadow roots, never reads a field's value, and has a bounded cost.
 */
export function contentOf(root: Element, limit = NAME_LIMIT, skip?: Element): string {
  const readsHidden = !isRendered(root);
  let words = '';
  let nodes = 0;
  const read = (parent: Element): void => {
    if (!parent.firstElementChild && !shadowOf(parent) && parent.localName !== 'slot')
      return void (words += parent.textContent.replace(/\s+/g, ' '));
    for (const node of childrenOf(parent)) {
      if (words.length > limit || ++nodes > NODES_READ) return;
      if (node.nodeType === Node.TEXT_NODE) words += node.nodeValue!.replace(/\s+/g, ' ');
      if (!isElement(node) || node === skip || attribute(node, 'aria-hidden') === 'true') continue;
      if (!readsHidden && (!isRendered(node) || isInvisible(node))) continue;
      const gap = node.localName === 'br' || !isInline(node) ? ' ' : '';
      const alternative = alternativeOf(node);
      const lengthBefore = (words += gap).length;
      if (alternative) words += alternative;
      else if (!OPAQUE.has(node.localName)) read(node);
      if (words.length === lengthBefore) words += attribute(node, 'title');
      words += gap;
    }
  };
  read(root);
  return tidy(words).slice(0, limit);
}

function drawnByStyle(element: Element): string {
  const quoted = ['::before', '::after'].map((part) => /"([^"]*)"$/.exec(getComputedStyle(element, part).content)?.[1]);
  return quoted.join('');
}

function nativeName(element: Element): string {
  if (element instanceof HTMLInputElement && element.type in BUTTON_DEFAULTS) {
    const written = element.alt || element.value || (element.type === 'image' ? element.title : '');
    return written || BUTTON_DEFAULTS[element.type]!;
  }
  return labelsOf(element)
    .map((label) => contentOf(label, NAME_LIMIT, element))
    .join(' ');
}

/** The accessible name. */
export function nameOf(element: Element, role: string): string {
  const labelledBy = referredBy(element, 'aria-labelledby').map((label) => alternativeOf(label) || contentOf(label));
  const fromContent = !holdsValue(role) && !OPAQUE.has(element.localName);
  const name =
    labelledBy.join(' ').trim() ||
    alternativeOf(element) ||
    nativeName(element).trim() ||
    (fromContent && (contentOf(element) || drawnByStyle(element).trim())) ||
    attribute(element, 'title') ||
    attribute(element, 'placeholder') ||
    attribute(element, 'aria-placeholder');
  return tidy(name).slice(0, NAME_LIMIT);
}

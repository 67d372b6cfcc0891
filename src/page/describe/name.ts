import { collapseSpaces, labelsOf, referredBy, tidy } from './dom';
import { type Drawn, drawn } from './drawn';
import { holdsValue } from './role';

const NAME_LIMIT = 300;
const CHILDREN_READ = 600;
/** What these hold is a value, which may be secret, or a fallback that is never drawn. */
const OPAQUE = new Set(['select', 'textarea', 'input', 'iframe', 'video', 'audio', 'canvas']);
const BUTTON_DEFAULTS: Record<string, string> = { submit: 'Submit', reset: 'Reset', image: 'Submit', button: '' };

/** A label is read without its own control, and in full even where it is hidden. */
interface Exceptions {
  skip?: Element;
  readsHidden: boolean;
}

const written = (part: Drawn, name: string): string => (part.isBare ? '' : (part.attribute(name)?.trim() ?? ''));

/** The words that stand in for an element's content. */
function alternativeOf(part: Drawn): string {
  const label = written(part, 'aria-label');
  if (label) return label;
  if (part.tag === 'img' || part.tag === 'area') return written(part, 'alt') || written(part, 'title');
  return part.tag === 'svg' ? (part.element.querySelector('title')?.textContent ?? '') : '';
}

/** With no doubled space, a text is cut at the same place however much of it was remembered. */
const joined = (words: string, more: string): string =>
  more[0] === ' ' && words[words.length - 1] === ' ' ? words + more.slice(1) : words + more;

function wordsOfChild(child: Drawn, limit: number, exceptions?: Exceptions): string {
  if (child.element === exceptions?.skip || written(child, 'aria-hidden') === 'true') return '';
  if (!exceptions?.readsHidden && (!child.isRendered || child.isInvisible)) return '';
  const words =
    alternativeOf(child) ||
    (OPAQUE.has(child.tag) ? '' : wordsInside(child, limit, exceptions)) ||
    written(child, 'title');
  return child.isInline && child.tag !== 'br' ? words : joined(joined(' ', words), ' ');
}

function wordsInside(parent: Drawn, limit: number, exceptions?: Exceptions): string {
  if (parent.words !== undefined && !exceptions) return parent.words;
  const { children, element, shadow, standIns } = parent;
  if (children.length === 0 && !shadow && !standIns) return (parent.words = collapseSpaces(element.textContent));
  let words = '';
  let node = standIns ? standIns[0] : (shadow ?? element).firstChild;
  for (let read = 0, next = 0; node; node = standIns ? standIns[read] : node.nextSibling) {
    if (words.length > limit || ++read > CHILDREN_READ) return words;
    const child = children[next];
    let more = '';
    if (node === child?.element) {
      more = wordsOfChild(child, limit - words.length + 1, exceptions);
      next++;
    } else if (node.nodeType === Node.TEXT_NODE) more = collapseSpaces(node.nodeValue ?? '');
    words = joined(words, more);
  }
  if (!exceptions && words.length <= limit) parent.words = words;
  return words;
}

/**
 * The words that an element shows, up to about `limit` characters, without those of `skip`. This is the standard
 * name from content, but it also sees into closed shadow roots and never reads a field's value.
 */
export function contentOf(root: Element, limit = NAME_LIMIT, skip?: Element): string {
  const part = drawn(root);
  const exceptions = skip || !part.isRendered ? { skip, readsHidden: !part.isRendered } : undefined;
  return tidy(wordsInside(part, limit + 2, exceptions)).slice(0, limit);
}

function drawnByStyle(element: Element): string {
  const quoted = ['::before', '::after'].map((part) => /"([^"]*)"$/.exec(getComputedStyle(element, part).content)?.[1]);
  return quoted.join('');
}

function nativeName(element: Element): string {
  if (element instanceof HTMLInputElement) {
    const usual = BUTTON_DEFAULTS[element.type];
    if (usual !== undefined)
      return element.alt || element.value || (element.type === 'image' && element.title) || usual;
  }
  return labelsOf(element)
    .map((label) => contentOf(label, NAME_LIMIT, element))
    .join(' ');
}

function labelledBy(part: Drawn): string {
  if (!written(part, 'aria-labelledby')) return '';
  return referredBy(part, 'aria-labelledby')
    .map((label) => alternativeOf(drawn(label)) || contentOf(label))
    .join(' ');
}

/** The accessible name. */
export function nameOf(element: Element, role: string): string {
  const part = drawn(element);
  const given = labelledBy(part).trim() || alternativeOf(part) || (part.tag === 'a' ? '' : nativeName(element).trim());
  const fromContent = !given && !holdsValue(role) && !OPAQUE.has(part.tag);
  return (
    (fromContent && contentOf(element)) ||
    tidy(
      given ||
        (fromContent && drawnByStyle(element).trim()) ||
        written(part, 'title') ||
        written(part, 'placeholder') ||
        written(part, 'aria-placeholder'),
    ).slice(0, NAME_LIMIT)
  );
}

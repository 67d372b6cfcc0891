import { type Drawn, drawn, HEADINGS } from './drawn';
import { boxOf, canScroll, faceOf, isVisible } from './geometry';
import { contentOf } from './name';
import { certainRole, contentRole, controlRole, writtenRole } from './role';

/** What covers more of the window is a backdrop or a layout. */
const LARGEST_CONTROL = 0.6;

/** What surrounds an element. */
export interface Surroundings {
  row?: Element;
  group?: Element;
  dialog?: Element;
  /** The nearest ancestor that scrolls, and so may hide it. */
  scroller?: Element;
}

export interface Found {
  element: Element;
  role: string;
  around: Surroundings;
  heading?: Element;
}

const CLICK_ATTRIBUTE =
  /^(?:on(?:click|dblclick|mousedown|mouseup|pointerdown)|(?:data-)?ng-click|(?:v-on:|x-on:|@|wire:|phx-)click.*|\(click\)|hx-(?:get|post|put|patch|delete)|data-(?:bs-)?(?:toggle|dismiss))$/;
const PLACES = new Map([
  ...['tr', 'li', 'article', 'row', 'listitem'].map((kind) => [kind, 'row'] as const),
  ...['fieldset', 'group', 'radiogroup'].map((kind) => [kind, 'group'] as const),
  ...['dialog', 'alertdialog'].map((kind) => [kind, 'dialog'] as const),
]);
/** Their content is drawn by the browser or edited as a whole, so it holds no controls. */
const LEAVES = new Set(['select', 'textarea', 'video', 'audio']);
/** These hold controls of their own. In any other control, a pointer cursor or a listener is just part of it. */
const CONTAINERS = new Set(['listbox', 'gridcell', 'treeitem', 'combobox']);
const WRAPPER_TEXT_LIMIT = 400;

/** Elements that were seen to have a script's click listener. */
export const listeningElements = new WeakSet<Element>();

const invitesPointer = (cursor: string): boolean => cursor !== 'auto' && /pointer|grab|^move/.test(cursor);

function showsSignOfLife({ element, attributes, isBare }: Drawn): boolean {
  if (listeningElements.has(element)) return true;
  if (isBare) return false;
  return attributes.some((name) => {
    if (name === 'jsaction' || name === 'data-action') return /click|^[\w.#-]+$/.test(element.getAttribute(name) ?? '');
    if (name === 'tabindex') return element.getAttribute(name) !== '-1';
    return name === 'draggable' ? element.getAttribute(name) === 'true' : CLICK_ATTRIBUTE.test(name);
  });
}

/** A label stands in the index only for a control that does not. */
function isSpokenFor(element: Element): boolean {
  const control = element instanceof HTMLLabelElement ? element.control : null;
  return control !== null && isVisible(faceOf(control));
}

/** Weak evidence on something that holds controls counts only for a row or card with words of its own. */
function isMereWrapper(element: Element, inner: Found[]): boolean {
  const { width, height } = boxOf(element);
  if (width * height > innerWidth * innerHeight * LARGEST_CONTROL) return true;
  if (inner.length === 0) return false;
  if (inner.length > 5 || inner.some(({ role }) => /box$|radio/.test(role) && role !== 'checkbox')) return true;
  const words = contentOf(element, WRAPPER_TEXT_LIMIT);
  const own = inner.reduce((rest, each) => rest.replace(contentOf(each.element), ''), words);
  const isCheckboxLabel = inner.length === 1 && inner[0]?.role === 'checkbox' && element.localName !== 'tr';
  return isCheckboxLabel || words.length === WRAPPER_TEXT_LIMIT || !/[\p{L}\p{N}]/u.test(own);
}

function surroundingsIn(part: Drawn, kind: string, outer: Surroundings, scrolls: boolean): Surroundings {
  const { element } = part;
  const place = PLACES.get(kind) ?? (!part.isBare && part.attribute('aria-modal') === 'true' ? 'dialog' : undefined);
  if (!place && !scrolls) return outer;
  const { row, group, dialog } = outer;
  const scroller = scrolls ? element : outer.scroller;
  if (place === 'dialog') return { row: undefined, group: undefined, dialog: element, scroller };
  return { row: place === 'row' ? element : row, group: place === 'group' ? element : group, dialog, scroller };
}

/** One walk over all that is drawn: the controls and frames, in order, and `also` whatever they are. */
export function survey(also?: ReadonlySet<Element>): Found[] {
  const found: Found[] = [];
  let heading: Element | undefined;

  function visitHidden(element: Element, around: Surroundings): void {
    // A hidden input may have a visible label, and a file input can be given a file unseen.
    const inputs = element.localName === 'input' ? [element] : element.querySelectorAll('input[type=file]');
    for (const input of inputs) {
      const role = controlRole(input);
      if (role === 'file' || (role && faceOf(input) !== input)) found.push({ element: input, role, around, heading });
    }
  }

  function visit(part: Drawn, around: Surroundings, pointerAbove: boolean, inControl: boolean): void {
    const { element, tag } = part;
    if (!part.isRendered && tag !== 'area') return visitHidden(element, around);
    if (tag === 'iframe' || tag === 'frame') return void found.push({ element, role: 'frame', around, heading });
    const written = writtenRole(part);
    // A list that draws only what is in view keeps stand-ins for screen readers in a box of no size.
    if (written === 'listbox' && part.style.overflow === 'hidden' && element.clientHeight === 0) return;
    const strong = certainRole(part, written);
    const isPlain = !strong && tag !== 'body' && tag !== 'html';
    const standsForControl = tag === 'label' && isSpokenFor(element);
    const mayBeWeak = isPlain && !inControl && !standsForControl;
    const pointer = mayBeWeak && invitesPointer(part.style.cursor);
    const scrolls = isPlain && part.display !== 'inline' && canScroll(element, undefined, part);
    // The cursor is inherited, so it counts where it begins, and on each item of a list.
    const isWeak = mayBeWeak && ((pointer && (!pointerAbove || tag === 'li')) || showsSignOfLife(part));
    const role = strong ?? (scrolls ? 'scrollable' : isWeak ? 'clickable' : undefined);
    const isListed = role !== undefined && (!part.isInvisible || faceOf(element) !== element);
    const at = found.length;
    if (isListed) found.push({ element, role, around, heading });
    else if (also?.has(element)) found.push({ element, role: role ?? contentRole(element), around, heading });
    if (HEADINGS.has(tag) || written === 'heading') heading = element;

    if (LEAVES.has(tag) || (strong === 'textbox' && !also)) return;
    const { children } = part;
    const within = children.length > 0 ? surroundingsIn(part, written ?? tag, around, scrolls) : around;
    const isControl = strong ? !CONTAINERS.has(strong) : inControl || standsForControl;
    for (const child of children) visit(child, within, pointer, isControl);

    if (isListed && role === 'clickable' && !also?.has(element)) {
      if (!isVisible(element) || isMereWrapper(element, found.slice(at + 1, at + 8))) found.splice(at, 1);
    }
  }

  if (document.documentElement) visit(drawn(document.documentElement), {}, false, false);
  return found;
}

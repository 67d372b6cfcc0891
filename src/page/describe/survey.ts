import { attributeOf, attributesOf, childElementsOf, displayOf, isInvisible, isRendered, styleOf } from './dom';
import { boxOf, canScroll, faceOf, isVisible } from './geometry';
import { contentOf } from './name';
import { contentRole, controlRole, writtenRole } from './role';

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

interface Inherited {
  around: Surroundings;
  pointer: boolean;
  inControl: boolean;
}

const CLICK_ATTRIBUTE =
  /^(?:on(?:click|dblclick|mousedown|mouseup|pointerdown)|(?:data-)?ng-click|(?:v-on:|x-on:|@|wire:|phx-)click.*|\(click\)|hx-(?:get|post|put|patch|delete)|data-(?:bs-)?(?:toggle|dismiss))$/;
const ROWS = /^(?:tr|li|article|row|listitem)$/;
const GROUPS = /^(?:fieldset|group|radiogroup)$/;
/** Their content is drawn by the browser or edited as a whole, so it holds no controls. */
const LEAVES = /^(?:select|textarea|video|audio)$/;
/** These hold controls of their own. In any other control, a pointer cursor or a listener is just part of it. */
const CONTAINERS = /^(?:listbox|gridcell|treeitem|combobox)$/;
const WRAPPER_TEXT_LIMIT = 400;

/** Elements that were seen to have a script's click listener. */
export const listeningElements = new WeakSet<Element>();

function showsSignOfLife(element: Element): boolean {
  if (listeningElements.has(element)) return true;
  return attributesOf(element).some((name) => {
    if (name === 'class' || name === 'id' || name === 'style') return false;
    if (name === 'jsaction' || name === 'data-action') return /click|^[\w.#-]+$/.test(element.getAttribute(name)!);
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
  if (width * height > innerWidth * innerHeight * 0.6) return true;
  if (inner.length === 0) return false;
  if (inner.length > 5 || inner.some(({ role }) => /box$|radio/.test(role) && role !== 'checkbox')) return true;
  const words = contentOf(element, WRAPPER_TEXT_LIMIT);
  const own = inner.reduce((rest, each) => rest.replace(contentOf(each.element), ''), words);
  const isCheckboxLabel = inner.length === 1 && inner[0]!.role === 'checkbox' && element.localName !== 'tr';
  return isCheckboxLabel || words.length === WRAPPER_TEXT_LIMIT || !/[\p{L}\p{N}]/u.test(own);
}

function surroundingsIn(element: Element, outer: Surroundings, scrolls: boolean): Surroundings {
  const kind = writtenRole(element) ?? element.localName;
  let around = scrolls ? { ...outer, scroller: element } : outer;
  if (ROWS.test(kind)) around = { ...around, row: element };
  else if (GROUPS.test(kind)) around = { ...around, group: element };
  else if (kind.endsWith('dialog') || attributeOf(element, 'aria-modal') === 'true')
    around = { dialog: element, scroller: around.scroller };
  return around;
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

  function visit(element: Element, { around, pointer: pointerAbove, inControl }: Inherited): void {
    const tag = element.localName;
    if (!isRendered(element) && tag !== 'area') return visitHidden(element, around);
    if (tag === 'iframe' || tag === 'frame') return void found.push({ element, role: 'frame', around });
    const strong = controlRole(element);
    const isPlain = !strong && tag !== 'body' && tag !== 'html';
    const standsForControl = tag === 'label' && isSpokenFor(element);
    const mayBeWeak = isPlain && !inControl && !standsForControl;
    const pointer = mayBeWeak && /pointer|grab|^move/.test(styleOf(element).cursor);
    const scrolls = isPlain && displayOf(element) !== 'inline' && canScroll(element);
    // The cursor is inherited, so it counts where it begins, and on each item of a list.
    const isWeak = mayBeWeak && ((pointer && (!pointerAbove || tag === 'li')) || showsSignOfLife(element));
    const role = strong ?? (scrolls ? 'scrollable' : isWeak ? 'clickable' : undefined);
    const isListed = role !== undefined && (!isInvisible(element) || faceOf(element) !== element);
    const at = found.length;
    if (isListed) found.push({ element, role, around, heading });
    else if (also?.has(element)) found.push({ element, role: role ?? contentRole(element), around, heading });
    if (/^h[1-6]$/.test(tag) || writtenRole(element) === 'heading') heading = element;

    if (LEAVES.test(tag) || (strong === 'textbox' && !also)) return;
    const inherited: Inherited = {
      around: surroundingsIn(element, around, scrolls),
      pointer,
      inControl: strong ? !CONTAINERS.test(strong) : inControl || standsForControl,
    };
    for (const child of childElementsOf(element)) visit(child, inherited);

    if (isListed && role === 'clickable' && !also?.has(element)) {
      if (!isVisible(element) || isMereWrapper(element, found.slice(at + 1, at + 8))) found.splice(at, 1);
    }
  }

  if (document.documentElement) visit(document.documentElement, { around: {}, pointer: false, inControl: false });
  return found;
}

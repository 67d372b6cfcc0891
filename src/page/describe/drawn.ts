import { afterEachPass, isInPass } from './pass';

/** The host of anything that Deckhand draws carries this attribute, which keeps it out of the index. */
export const OWN_MARK = 'data-deckhand';

export const HEADINGS = new Set(['h1', 'h2', 'h3', 'h4', 'h5', 'h6']);
const SHADOW_HOSTS = new Set([
  ...'div span section article aside blockquote body footer header main nav p'.split(' '),
  ...HEADINGS,
]);
const NEVER_SHOWN = new Set(['script', 'style', 'noscript', 'template', 'head', 'title', 'desc', 'defs', 'datalist']);
const NONE: never[] = [];

export const isElement = (node: Node): node is Element => node.nodeType === Node.ELEMENT_NODE;

/** A form's fields hide its own properties of the same name, such as `localName` and `parentElement`. */
export const tagOf = (element: Element): string => (element instanceof HTMLFormElement ? 'form' : element.localName);

const mayBeHost = (element: Element, tag: string): boolean =>
  (SHADOW_HOSTS.has(tag) || tag.includes('-')) && element instanceof HTMLElement;

export const shadowOf = (element: Element, isPossible = mayBeHost(element, tagOf(element))): ShadowRoot | null =>
  (isPossible && chrome.dom.openOrClosedShadowRoot(element as HTMLElement)) || null;

/** What holds for as long as an element lives: a computed style is live, and making one costs more than reading it. */
interface Lasting {
  tag: string;
  mayBeHost: boolean;
  style: CSSStyleDeclaration;
  /** Only during a pass. */
  part: Drawn | undefined;
}

function drawnChildren(holder: ParentNode): Drawn[] {
  let child = holder.firstElementChild;
  if (!child) return NONE;
  const children: Drawn[] = [];
  for (; child; child = child.nextElementSibling) children.push(drawn(child));
  return children;
}

/**
 * An element, with all that one pass has learnt about it. A read of the DOM from an extension's world costs many
 * times what a field does, so each is made once, and the tree is walked through these.
 */
export class Drawn {
  readonly tag: string;
  readonly style: CSSStyleDeclaration;
  readonly display: string;
  /** False for an element that is not drawn, and none of whose descendants can be. */
  isRendered: boolean;
  /** The names of its attributes. */
  readonly attributes: string[];
  /** It has no attribute but those that most elements have. */
  readonly isBare: boolean = true;

  /** Kept here by the modules that work them out. */
  box?: DOMRect;
  words?: string;
  xpath?: string;
  position = 0;
  isInDisabledPart?: boolean;
  form?: HTMLFormElement | null;

  private visibility?: string;
  private knownShadow?: ShadowRoot | null;
  private knownParent?: Drawn | null;
  private knownOwnParent?: Drawn | null;
  private knownChildren?: Drawn[];
  private knownOwnChildren?: Drawn[];

  constructor(
    readonly element: Element,
    lasting: Lasting,
  ) {
    this.tag = lasting.tag;
    this.style = lasting.style;
    if (!lasting.mayBeHost) this.knownShadow = null;
    this.display = this.style.display;
    this.attributes = element.hasAttributes() ? element.getAttributeNames() : NONE;
    for (let i = 0; this.isBare && i < this.attributes.length; i++) {
      const name = this.attributes[i];
      this.isBare = name === 'class' || name === 'href' || name === 'id' || name === 'style';
    }
    this.isRendered =
      this.display !== 'none' &&
      !NEVER_SHOWN.has(this.tag) &&
      (this.isBare || (this.attribute(OWN_MARK) === null && this.attribute('hidden') !== 'until-found'));
  }

  attribute(name: string): string | null {
    return this.attributes.includes(name) ? this.element.getAttribute(name) : null;
  }

  get isInvisible(): boolean {
    return (this.visibility ??= this.style.visibility) !== 'visible';
  }

  get isInline(): boolean {
    return this.display === 'inline' || this.display === 'contents';
  }

  get shadow(): ShadowRoot | null {
    if (this.knownShadow === undefined) this.knownShadow = shadowOf(this.element, true);
    return this.knownShadow;
  }

  /** What a slot or a closed `details` draws in place of its own children. */
  get standIns(): Node[] | undefined {
    const { element, tag } = this;
    if (tag === 'details' && !element.hasAttribute('open')) return [...element.querySelectorAll(':scope > summary')];
    const assigned = tag === 'slot' && element instanceof HTMLSlotElement ? element.assignedNodes() : undefined;
    return assigned?.length ? assigned : undefined;
  }

  /** Its child elements in the document's own tree. */
  get ownChildren(): Drawn[] {
    if (this.knownOwnChildren) return this.knownOwnChildren;
    const children = drawnChildren(this.element);
    for (const child of children) child.knownOwnParent = this;
    return (this.knownOwnChildren = children);
  }

  /** Its child elements as they are drawn, through its shadow root if it has one. */
  get children(): Drawn[] {
    return (this.knownChildren ??=
      this.standIns?.filter(isElement).map(drawn) ?? (this.shadow ? drawnChildren(this.shadow) : this.ownChildren));
  }

  /** The same with the text between them. */
  get childNodes(): Node[] {
    const nodes: Node[] = [];
    for (let node = (this.shadow ?? this.element).firstChild; node; node = node.nextSibling) nodes.push(node);
    return this.standIns ?? nodes;
  }

  /** Null at the top of the document or of a shadow root. */
  get ownParent(): Drawn | null {
    if (this.knownOwnParent !== undefined) return this.knownOwnParent;
    const parent = Reflect.get(Node.prototype, 'parentElement', this.element);
    return (this.knownOwnParent = parent && drawn(parent));
  }

  /** The element that it is drawn in: a slot or a shadow root's host where there is one. */
  get parent(): Drawn | null {
    if (this.knownParent !== undefined) return this.knownParent;
    const { element, ownParent } = this;
    if (ownParent && !ownParent.shadow) return (this.knownParent = ownParent);
    // `assignedSlot` is null for a closed root, so the slots are asked instead.
    const slots = [...(ownParent?.shadow?.querySelectorAll('slot') ?? [])];
    const root = element.parentNode;
    const holder =
      root instanceof ShadowRoot ? root.host : slots.find((slot) => slot.assignedElements().includes(element));
    return (this.knownParent = holder ? drawn(holder) : ownParent);
  }
}

const known = new WeakMap<Element, Lasting>();
let met: Lasting[] = [];
let latest: Drawn | undefined;

afterEachPass(() => {
  for (const lasting of met) lasting.part = undefined;
  met = [];
  latest = undefined;
});

export function drawn(element: Element): Drawn {
  // Questions come in runs about one element, and those need no look-up.
  if (latest?.element === element) return latest;
  let lasting = known.get(element);
  if (!lasting) {
    const tag = tagOf(element);
    lasting = { tag, mayBeHost: mayBeHost(element, tag), style: getComputedStyle(element), part: undefined };
    known.set(element, lasting);
  }
  if (!isInPass()) return new Drawn(element, lasting);
  if (!lasting.part) met.push(lasting);
  return (latest = lasting.part ??= new Drawn(element, lasting));
}

import { isElement, OWN_MARK } from '../describe/dom';

/** A small element that is still changing after this long, and has changed this often, is a spinner or a ticker. */
const RESTLESS_AFTER_MS = 1200;
const RESTLESS_CHANGES = 4;
const STILL_CHANGING_MS = 350;
/** Writing off a large part of the page would hide real effects from then on. */
const LARGEST_RESTLESS = 10;
/** Digits that changed once are an effect. If they change again in this time, they are a clock. */
const NEXT_TICK_MS = 1200;

/** The parts of the page that change by themselves, and so prove nothing. */
export const restlessNodes = new WeakSet<Node>();

const isOwn = (node: Node): boolean => isElement(node) && node.hasAttribute(OWN_MARK);
const owner = (node: Node): Node => (node instanceof Text && node.parentNode) || node;

function isNews({ type, target, attributeName, oldValue, addedNodes, removedNodes }: MutationRecord): boolean {
  if (attributeName) return !isOwn(target) && (target as Element).getAttribute(attributeName) !== oldValue;
  return type !== 'childList' || ![...addedNodes, ...removedNodes].every(isOwn);
}

function changesOnlyDigits({ type, target, oldValue, addedNodes, removedNodes }: MutationRecord): boolean {
  const isOneText = addedNodes.length === 1 && removedNodes.length === 1 && addedNodes[0] instanceof Text;
  if (type !== 'characterData' && !isOneText) return false;
  const [before, after] = isOneText
    ? [removedNodes[0]?.textContent, addedNodes[0]?.textContent]
    : [oldValue, target.textContent];
  return before?.replace(/\d+/g, '0') === after?.replace(/\d+/g, '0');
}

/** Tells what an act changed from what would have changed anyway. */
export class Changes {
  /** Something was written off as restless during this watch. */
  foundRestless = false;
  hasMutated = false;
  private readonly startedAt = Date.now();
  private readonly certain = new Map<Node, { count: number; at: number }>();
  private readonly ticks = new Map<Node, number>();

  note(node: Node): void {
    this.certain.set(node, { count: (this.certain.get(node)?.count ?? 0) + 1, at: Date.now() });
  }

  /** `duringInput` says that the records were made by a handler of our own click or key. */
  noteMutations(records: MutationRecord[], duringInput: boolean): void {
    for (const [node, own] of Map.groupBy(records.filter(isNews), ({ target }) => owner(target))) {
      if (duringInput) restlessNodes.delete(node);
      if (restlessNodes.has(node)) continue;
      this.hasMutated = true;
      if (duringInput || !own.every(changesOnlyDigits)) this.note(node);
      else if (this.ticks.delete(node)) this.writeOff(node);
      else this.ticks.set(node, Date.now());
    }
  }

  summary(): { changed: boolean; undecided: boolean; quietMs: number } {
    const now = Date.now();
    let latest = this.startedAt;
    for (const [node, { count, at }] of this.certain) {
      const neverRests =
        now - this.startedAt > RESTLESS_AFTER_MS && count >= RESTLESS_CHANGES && now - at < STILL_CHANGING_MS;
      if (neverRests && isElement(node) && node.getElementsByTagName('*').length < LARGEST_RESTLESS)
        this.writeOff(node);
      else latest = Math.max(latest, at);
    }
    const changed = this.certain.size > 0 || [...this.ticks.values()].some((at) => now - at > NEXT_TICK_MS);
    return { changed, undecided: !changed && this.ticks.size > 0, quietMs: now - latest };
  }

  private writeOff(node: Node): void {
    if (node === document.body) return this.note(node);
    restlessNodes.add(node);
    this.certain.delete(node);
    this.foundRestless = true;
  }
}

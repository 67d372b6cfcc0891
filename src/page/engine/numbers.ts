import type { Description } from '../../core/page-engine';

interface Entry {
  element: WeakRef<Element>;
  likeness: string;
}

const entries = new Map<number, Entry>();
const refs = new WeakMap<Element, number>();
let next = 1;
let waiting: [Element, string][] = [];

const likenessOf = ({ role, name, tag, context, dialog, locators }: Description): string =>
  `${role}\n${name}\n${tag}\n${context}\n${dialog}\n${locators.href}\n${locators.testId}`;

function bind(ref: number, element: Element, likeness: string): number {
  entries.set(ref, { element: new WeakRef(element), likeness });
  refs.set(element, ref);
  return ref;
}

export function numbered(ref: number): Element | undefined {
  const element = entries.get(ref)?.element.deref();
  return element?.isConnected ? element : undefined;
}

/** A control that was drawn afresh keeps its number, but only where one vanished and one stands that is just like it. */
function inheritNumbers(present: [Element, string][]): void {
  const vanished = Map.groupBy(
    [...entries.keys()].filter((ref) => !numbered(ref)),
    (ref) => entries.get(ref)!.likeness,
  );
  if (vanished.size === 0) return;
  for (const [likeness, alike] of Map.groupBy(present, ([, likeness]) => likeness)) {
    const [ref, ...others] = vanished.get(likeness) ?? [];
    const [element] = alike[0]!;
    if (!ref || others.length > 0 || alike.length > 1 || refs.has(element)) continue;
    const former = entries.get(ref)!.element.deref();
    if (former) refs.delete(former);
    bind(ref, element, likeness);
  }
}

/** The number of each element, in order. Outside the top frame a new one gets 0, and waits for `adopt`. */
export function numberAll(described: Map<Element, Description>, isWholePage: boolean): number[] {
  const present = Array.from(described, ([element, each]): [Element, string] => [element, likenessOf(each)]);
  if (isWholePage && present.some(([element]) => !refs.has(element))) inheritNumbers(present);
  waiting = [];
  return present.map(([element, likeness]) => {
    const ref = refs.get(element);
    if (ref) {
      entries.get(ref)!.likeness = likeness;
      return ref;
    }
    if (window === top) return bind(next++, element, likeness);
    waiting.push([element, likeness]);
    return 0;
  });
}

export function reserve(count: number): number {
  return (next += count) - count;
}

export function adopt(first: number): void {
  waiting.splice(0).forEach(([element, likeness], i) => bind(first + i, element, likeness));
}

export const numberOf = (element: Element): number | undefined => refs.get(element);

export const wasNumbered = (ref: number): boolean => entries.has(ref);

import type { Description } from '../../core/pages/page-engine';

interface Entry {
  element: WeakRef<Element>;
  /** As it was last described. */
  description: Description;
}

/** A page that lives for days may draw controls without end. */
const VANISHED_KEPT = 10_000;

const entries = new Map<number, Entry>();
const refs = new WeakMap<Element, number>();
let next = 1;
let waiting: [Element, Description][] = [];

const likenessOf = ({ role, name, tag, context, dialog, locators }: Description): string =>
  `${role}\n${name}\n${tag}\n${context}\n${dialog}\n${locators.href}\n${locators.testId}`;

function bind(ref: number, element: Element, description: Description): number {
  entries.set(ref, { element: new WeakRef(element), description });
  refs.set(element, ref);
  return ref;
}

export function numbered(ref: number): Element | undefined {
  const element = entries.get(ref)?.element.deref();
  return element?.isConnected ? element : undefined;
}

function vanishedByLikeness(): Map<string, [number, Entry][]> {
  const vanished = [...entries].filter(([ref]) => !numbered(ref));
  return Map.groupBy(vanished, ([, { description }]) => likenessOf(description));
}

/** Whether one of these is new, and just like a control that has vanished. */
export function mayBeRedrawn(described: Map<Element, Description>): boolean {
  const fresh = [...described].filter(([element]) => !refs.has(element));
  const vanished = fresh.length > 0 ? vanishedByLikeness() : undefined;
  return fresh.some(([, description]) => vanished?.has(likenessOf(description)));
}

/** A control that was drawn afresh keeps its number, but only where one vanished and one stands that is just like it. */
function inheritNumbers(present: Map<Element, Description>): void {
  const vanished = vanishedByLikeness();
  if (vanished.size === 0) return;
  if (entries.size > present.size + VANISHED_KEPT) {
    for (const [ref] of [...vanished.values()].flat()) entries.delete(ref);
    return;
  }
  for (const [likeness, alike] of Map.groupBy(present, ([, description]) => likenessOf(description))) {
    const [gone, ...others] = vanished.get(likeness) ?? [];
    if (!gone || !alike[0] || others.length > 0 || alike.length > 1) continue;
    const [ref, entry] = gone;
    const [element, description] = alike[0];
    if (refs.has(element)) continue;
    const former = entry.element.deref();
    if (former) refs.delete(former);
    bind(ref, element, description);
  }
}

/** Each description with its number, in order. Outside the top frame a new one gets 0, and waits for `adopt`. */
export function numberAll(described: Map<Element, Description>, isWholePage: boolean): [number, Description][] {
  if (isWholePage && described.keys().some((element) => !refs.has(element))) inheritNumbers(described);
  waiting = [];
  const listed: [number, Description][] = [];
  const isTop = window === top;
  described.forEach((description, element) => {
    const ref = refs.get(element);
    const entry = entries.get(ref ?? 0);
    if (entry) entry.description = description;
    else if (ref) bind(ref, element, description);
    else if (!isTop) waiting.push([element, description]);
    listed.push([ref ?? (isTop ? bind(next++, element, description) : 0), description]);
  });
  return listed;
}

export function reserve(count: number): number {
  return (next += count) - count;
}

export function adopt(first: number): void {
  waiting.splice(0).forEach(([element, description], i) => bind(first + i, element, description));
}

export const numberOf = (element: Element): number | undefined => refs.get(element);

export const wasNumbered = (ref: number): boolean => entries.has(ref);
